package org.footfall.sensor.recording;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorOutputStream;

/** Writes small ROS 1 bags and messages, byte by byte. */
final class Bags {
    private Bags() {}

    static byte[] join(Object... parts) {
        ByteBuffer bytes = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
        for (Object part : parts) {
            if (part instanceof Integer number) {
                bytes.putInt(number);
            } else if (part instanceof Float number) {
                bytes.putFloat(number);
            } else {
                bytes.put(part instanceof String text ? text.getBytes(StandardCharsets.UTF_8) : (byte[]) part);
            }
        }
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    static byte[] sized(Object... parts) {
        return join(join(parts).length, join(parts));
    }

    static byte[] scanBody(int number) {
        return join(-1f, 9f, 0.5f, 0f, 0.1f, 0.1f, 10f, 3, 1f + number, Float.NaN, 0f, 0);
    }

    static byte[] connection(int id, String topic, String type) {
        return join(sized(sized("op=\7"), sized("conn=", id), sized("topic=" + topic)), sized(sized("type=" + type)));
    }

    static byte[] message(int connection, byte[] data) {
        return join(sized(sized("op=\2"), sized("conn=", connection), sized("time=", 5, 0)), sized(data));
    }

    static byte[] records() {
        byte[] records = join(
                connection(0, "left_scan", "sensor_msgs/LaserScan"),
                connection(1, "/log", "std_msgs/String"),
                connection(2, "/other", "sensor_msgs/LaserScan"));
        for (int number = 0; number < 3; number++) {
            records = join(
                    records,
                    message(1, sized("hello")),
                    message(0, join(number, 1000, number * 100_000_000, sized("laser"), scanBody(number))));
        }
        return join(records, message(2, join(0, 1000, 0, sized(""), scanBody(7))));
    }

    static byte[] ros1(String compression, byte[] records) throws IOException {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "bz2" -> new BZip2CompressorOutputStream(stored);
            case "lz4" -> new FramedLZ4CompressorOutputStream(stored);
            default -> stored;
        }) {
            out.write(records);
        }
        byte[] chunk = join(sized(sized("op=\5"), sized("compression=" + compression)), sized(stored.toByteArray()));
        IntFunction<byte[]> start =
                index -> join("#ROSBAG V2.0\n", sized(sized("op=\3"), sized("index_pos=", index, 0)), sized("  "));
        return join(start.apply(start.apply(0).length + chunk.length), chunk);
    }

    static byte[] cdrScan(int number) {
        return join("\0\1\0\0", 1000, number * 100_000_000, sized("laser\0"), "\0\0", scanBody(number));
    }
}
