package org.footfall.recording;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.apache.commons.lang3.StringUtils;

/** Reads a ROS message. ROS 1 and ROS 2 differ only in the header, in that CDR aligns numbers, and in how text ends. */
final class RosBytes {
    private static final int PREFIX = 4;

    private final ByteBuffer bytes;
    private final boolean cdr;

    RosBytes(ByteBuffer message, boolean cdr) {
        this.cdr = cdr;
        bytes = message.slice();
        bytes.order(!cdr || (bytes.getInt() & 0x10000) != 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    }

    /** The stamp is in seconds since 1970. */
    record Header(double stamp, String frame) {}

    Header header() {
        if (!cdr) {
            integer();
        }
        double stamp = Integer.toUnsignedLong(integer()) + 1e-9 * Integer.toUnsignedLong(integer());
        return new Header(stamp, frame());
    }

    /** A frame's name, without the slash that ROS 1 allowed before it. */
    String frame() {
        int length = integer();
        int from = bytes.position();
        skip(length);
        return Records.name(StringUtils.strip(
                StandardCharsets.UTF_8.decode(bytes.slice(from, length)).toString(), "/\0"));
    }

    int integer() {
        return aligned(Integer.BYTES).getInt();
    }

    float single() {
        return aligned(Float.BYTES).getFloat();
    }

    float[] singles(int count) {
        float[] values = new float[count];
        aligned(Float.BYTES).asFloatBuffer().get(values);
        return values;
    }

    double real() {
        return aligned(Double.BYTES).getDouble();
    }

    private ByteBuffer aligned(int size) {
        skip(cdr ? (PREFIX - bytes.position()) & (size - 1) : 0);
        return bytes;
    }

    private void skip(int count) {
        if (count < 0 || count > bytes.remaining()) {
            throw new BufferUnderflowException();
        }
        bytes.position(bytes.position() + count);
    }
}
