package org.footfall.sensor.recording;

import static org.footfall.sensor.recording.Bags.join;
import static org.footfall.sensor.recording.Bags.sized;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorOutputStream;
import org.footfall.Fuzzed;
import org.footfall.io.InputException;
import org.footfall.io.Yaml;
import org.footfall.recording.Recording;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;

/** An MCAP file, a ROS 1 bag, or a bare CDR message that is put in an MCAP file both as a scan and as transforms. */
public record FuzzedRecording(String format, Path folder) implements Fuzzed {
    private static final byte[] POSES = Transform.encode(
                    0,
                    "map",
                    List.of("laser"),
                    Rig.read(Yaml.parse("rig", "scanners: [{at: [1, 2], heading: 30}]"))
                            .scanners())
            .toArray();

    private static byte[] record(int opcode, Object... parts) {
        return join(new byte[] {(byte) opcode}, join(parts).length, 0, join(parts));
    }

    private static byte[] records(byte[] scan, byte[] poses) {
        return join(
                record(Mcap.SCHEMA, "\1\0", sized("sensor_msgs/msg/LaserScan")),
                record(Mcap.SCHEMA, "\2\0", sized("tf2_msgs/msg/TFMessage")),
                record(Mcap.CHANNEL, "\1\0\1\0", sized("/scan"), sized("cdr")),
                record(Mcap.CHANNEL, "\2\0\2\0", sized("/tf_static"), sized("cdr")),
                record(Mcap.MESSAGE, "\1\0", new byte[20], scan),
                record(Mcap.MESSAGE, "\2\0", new byte[20], poses));
    }

    private static byte[] mcap(String compression, byte[] records) throws IOException {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (OutputStream out = compression.equals("lz4") ? new FramedLZ4CompressorOutputStream(stored) : stored) {
            out.write(compression.equals("zstd") ? Zstd.compress(records) : records);
        }
        byte[] magic = Mcap.MAGIC.getBytes(StandardCharsets.ISO_8859_1);
        return join(
                magic,
                record(Mcap.METADATA, sized(Mcap.OURS), sized(sized(Mcap.START), sized("1000000000000"))),
                record(
                        Mcap.CHUNK,
                        new byte[16],
                        records.length,
                        0,
                        0,
                        sized(compression),
                        stored.size(),
                        0,
                        stored.toByteArray()),
                record(Mcap.FOOTER),
                magic);
    }

    @Override
    public List<byte[]> seeds() throws IOException {
        byte[] records = records(Bags.cdrScan(0), POSES);
        return switch (format) {
            case "mcap" -> List.of(mcap("", records), mcap("zstd", records), mcap("lz4", records));
            case "bag" ->
                List.of(
                        Bags.ros1("none", Bags.records()),
                        Bags.ros1("bz2", Bags.records()),
                        Bags.ros1("lz4", Bags.records()));
            default -> List.of(Bags.cdrScan(0), POSES);
        };
    }

    @Override
    public boolean accepts(byte[] bytes) throws IOException {
        if (!format.equals("cdr")) {
            return plays(bytes);
        }
        boolean asScan = plays(mcap("", records(bytes, POSES)));
        return plays(mcap("", records(Bags.cdrScan(0), bytes))) || asScan;
    }

    private boolean plays(byte[] bytes) throws IOException {
        try {
            Recording recording = new Recording(Fuzzed.rewrite(folder.resolve("fuzzed"), bytes), null);
            for (Scanner scanner : recording.rig().scanners()) {
                if (!Double.isFinite(scanner.at().x() + scanner.at().y() + scanner.heading() + scanner.height())) {
                    throw new AssertionError(scanner);
                }
            }
            recording.play(scan -> {
                Fuzzed.checkSound(scan);
                return true;
            });
            return true;
        } catch (InputException refused) {
            return false;
        }
    }
}
