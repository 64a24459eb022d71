package org.footfall.sensor.recording;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.apache.commons.lang3.StringUtils;

/** Reads a ROS message. ROS 1 and ROS 2 differ only in the header, in that CDR aligns numbers, and in how text ends. */
final class RosBytes {
    private static final int PREFIX = 4;
    private static final int ZSTD = 0x28B52FFD;

    private final ByteBuffer bytes;
    private final boolean cdr;

    RosBytes(ByteBuffer message, boolean cdr) {
        this.cdr = cdr;
        bytes = cdr ? unpacked(message.slice()) : message.slice();
        bytes.order(!cdr || (bytes.getInt() & 0x10000) != 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    }

    /** ROS 2 can compress each message. No plain one starts as zstd does. */
    private static ByteBuffer unpacked(ByteBuffer message) {
        if (message.remaining() < PREFIX || message.getInt(0) != ZSTD) {
            return message;
        }
        try (InputStream plain = new ZstdInputStreamNoFinalizer(
                new ByteArrayInputStream(message.array(), message.arrayOffset(), message.remaining()))) {
            byte[] bytes = plain.readNBytes(Records.MOST_BYTES + 1);
            Records.checkLength(bytes.length);
            return ByteBuffer.wrap(bytes);
        } catch (IOException e) {
            throw new Damage("a compressed message does not unpack: " + Damage.describe(e));
        }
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
