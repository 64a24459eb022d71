package org.footfall.sensor.recording;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Writes little-endian bytes, as MCAP's records and CDR's messages have them. */
final class Bytes {
    private static final int CDR_PREFIX = 4;
    private static final int SLACK = 256;

    private ByteBuffer buffer = ByteBuffer.allocate(SLACK).order(ByteOrder.LITTLE_ENDIAN);

    static Bytes cdr() {
        return new Bytes().raw(new byte[] {0, 1, 0, 0});
    }

    private ByteBuffer room(int count) {
        if (buffer.remaining() < count) {
            buffer = ByteBuffer.allocate(2 * buffer.position() + count + SLACK)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(buffer.flip());
        }
        return buffer;
    }

    Bytes raw(byte[] bytes) {
        room(bytes.length).put(bytes);
        return this;
    }

    Bytes raw(Bytes other) {
        room(other.size()).put(other.view());
        return this;
    }

    void clear() {
        buffer.clear();
    }

    /** What has been written, without a copy. */
    ByteBuffer view() {
        return ByteBuffer.wrap(buffer.array(), 0, size());
    }

    Bytes int16(int value) {
        room(Short.BYTES).putShort((short) value);
        return this;
    }

    Bytes int32(long value) {
        room(Integer.BYTES).putInt((int) value);
        return this;
    }

    Bytes int64(long value) {
        room(Long.BYTES).putLong(value);
        return this;
    }

    Bytes singles(float... values) {
        room(Float.BYTES * values.length).asFloatBuffer().put(values);
        buffer.position(buffer.position() + Float.BYTES * values.length);
        return this;
    }

    Bytes integers(int[] values) {
        room(Integer.BYTES * values.length).asIntBuffer().put(values);
        buffer.position(buffer.position() + Integer.BYTES * values.length);
        return this;
    }

    /** After their length. */
    Bytes sized(byte[] bytes) {
        return int32(bytes.length).raw(bytes);
    }

    Bytes text(String text) {
        return sized(text.getBytes(StandardCharsets.UTF_8));
    }

    /** An MCAP record. */
    Bytes record(int opcode, Bytes content) {
        return raw(new byte[] {(byte) opcode}).int64(content.size()).raw(content);
    }

    /** Pads to where CDR puts a number of this size. */
    Bytes align(int size) {
        return raw(new byte[(CDR_PREFIX - size()) & (size - 1)]);
    }

    /** A ROS 2 {@code std_msgs/Header}. */
    Bytes header(long nanos, String frame) {
        return align(Integer.BYTES)
                .int32(nanos / 1_000_000_000)
                .int32(nanos % 1_000_000_000)
                .frame(frame);
    }

    Bytes frame(String name) {
        return align(Integer.BYTES).text(name + "\0");
    }

    int size() {
        return buffer.position();
    }

    byte[] toArray() {
        return Arrays.copyOf(buffer.array(), size());
    }
}
