package org.footfall.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorOutputStream;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.site.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingTest {
    @TempDir
    Path folder;

    private static byte[] join(Object... parts) {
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

    private static byte[] sized(Object... parts) {
        return join(join(parts).length, join(parts));
    }

    private static byte[] scanBody(int number) {
        return join(-1f, 9f, 0.5f, 0f, 0.1f, 0.1f, 10f, 3, 1f + number, Float.NaN, 0f, 0);
    }

    private static byte[] connection(int id, String topic, String type) {
        return join(sized(sized("op=\7"), sized("conn=", id), sized("topic=" + topic)), sized(sized("type=" + type)));
    }

    private static byte[] message(int connection, byte[] data) {
        return join(sized(sized("op=\2"), sized("conn=", connection), sized("time=", 5, 0)), sized(data));
    }

    private static byte[] records() {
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

    private Path bag(String compression, byte[] stored) throws IOException {
        byte[] chunk = join(sized(sized("op=\5"), sized("compression=" + compression)), sized(stored));
        IntFunction<byte[]> start =
                index -> join("#ROSBAG V2.0\n", sized(sized("op=\3"), sized("index_pos=", index, 0)), sized("  "));
        return Files.write(folder.resolve("a.bag"), join(start.apply(start.apply(0).length + chunk.length), chunk));
    }

    private static List<String> scans(Recording recording) {
        List<String> scans = new ArrayList<>();
        recording.play(scan -> scans.add(Text.format(
                "%d %.1f %.1f %s %s",
                scan.scanner(), scan.time(), scan.angle(2), scan.ranges()[0], scan.isValid(1) || scan.isValid(2))));
        return scans;
    }

    private static final List<String> THREE_SCANS =
            List.of("0 0.0 0.0 1.0 false", "0 0.1 0.0 2.0 false", "0 0.2 0.0 3.0 false");

    @ParameterizedTest
    @ValueSource(strings = {"none", "bz2", "lz4"})
    void readsRos1(String compression) throws IOException {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "bz2" -> new BZip2CompressorOutputStream(stored);
            case "lz4" -> new FramedLZ4CompressorOutputStream(stored);
            default -> stored;
        }) {
            out.write(records());
        }
        Recording recording = new Recording(bag(compression, stored.toByteArray()), null);
        assertThat(scans(recording)).isEqualTo(THREE_SCANS);
        assertThat(recording.start()).isEqualTo(Instant.ofEpochSecond(1000));
        assertThat(recording.notices()).singleElement().asString().contains("/other were not used");
    }

    @Test
    void aRigPicksTheTopics() throws IOException {
        Path bag = bag("none", records());
        Function<String, Rig> rig = topic ->
                Rig.read(Yaml.parse("rig", "scanners: [{id: left, at: [0, 0]}, {at: [1, 0], topic: " + topic + "}]"));
        assertThat(scans(new Recording(bag, rig.apply("/other")))).endsWith("1 0.0 0.0 8.0 false");
        assertThatThrownBy(() -> new Recording(bag, rig.apply("/rear")))
                .hasMessageContaining("has no scans on '/rear'; this bag has scans on /left_scan, /other");
    }

    @Test
    void aCutOffBagGivesWhatItHoldsAndSaysSo() throws IOException {
        Path bag = bag("none", records());
        byte[] whole = Files.readAllBytes(bag);
        Recording recording = new Recording(Files.write(bag, Arrays.copyOf(whole, whole.length - 20)), null);
        assertThat(scans(recording)).isEqualTo(THREE_SCANS);
        assertThat(recording.notices()).singleElement().asString().contains("cut off");
    }

    @Test
    void damageIsAlwaysAnInputError() throws IOException {
        Path bag = bag("none", records());
        byte[] whole = Files.readAllBytes(bag);
        int refused = 0;
        for (int at = 0; at < whole.length; at++) {
            byte[] damaged = whole.clone();
            damaged[at] = (byte) ~damaged[at];
            try {
                scans(new Recording(Files.write(bag, damaged), null));
            } catch (InputException e) {
                assertThat(e).hasMessageStartingWith(bag.toString());
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(100);
    }

    @Test
    void readsASplitRos2BagInOrder() throws IOException, SQLException {
        Path bag = Files.createDirectory(folder.resolve("my bag #1"));
        for (int number = 0; number < 3; number++) {
            try (Connection database = DriverManager.getConnection("jdbc:sqlite:"
                            + bag.resolve("part_" + (8 + number) + ".db3").toUri());
                    Statement statement = database.createStatement()) {
                statement.execute("CREATE TABLE topics(id, name, type)");
                statement.execute("CREATE TABLE messages(id, topic_id, timestamp, data)");
                statement.execute(
                        "INSERT INTO topics VALUES (1, '/scan', 'sensor_msgs/msg/LaserScan'), (2, '/tf', 'tf2_msgs/msg/TFMessage')");
                byte[] cdr = join("\0\1\0\0", 1000, number * 100_000_000, sized("laser\0"), "\0\0", scanBody(number));
                statement.execute("INSERT INTO messages VALUES (1, 2, 0, x'00'), (2, 1, 1, x'"
                        + HexFormat.of().formatHex(cdr) + "')");
            }
        }
        assertThat(scans(new Recording(bag, null))).isEqualTo(THREE_SCANS);
    }
}
