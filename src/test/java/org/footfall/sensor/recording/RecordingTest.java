package org.footfall.sensor.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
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
import org.footfall.Prerequisites;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.recording.Recording;
import org.footfall.site.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingTest {
    @TempDir
    Path folder;

    private Path bag(String compression) throws IOException {
        return Files.write(folder.resolve("a.bag"), Bags.ros1(compression, Bags.records()));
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
        Recording recording = new Recording(bag(compression), null);
        assertThat(scans(recording)).isEqualTo(THREE_SCANS);
        assertThat(recording.start()).isEqualTo(Instant.ofEpochSecond(1000));
        assertThat(recording.notices()).singleElement().asString().contains("/other were not used");
    }

    @Test
    void aRigPicksTheTopics() throws IOException {
        Path bag = bag("none");
        Function<String, Rig> rig = topic ->
                Rig.read(Yaml.parse("rig", "scanners: [{id: left, at: [0, 0]}, {at: [1, 0], topic: " + topic + "}]"));
        assertThat(scans(new Recording(bag, rig.apply("/other")))).contains("1 0.0 0.0 8.0 false");
        assertThatThrownBy(() -> new Recording(bag, rig.apply("/rear")))
                .hasMessageContaining("has no scans on '/rear'; this bag has scans on /left_scan, /other");
    }

    @Test
    void aCutOffBagGivesWhatItHoldsAndSaysSo() throws IOException {
        Path bag = bag("none");
        byte[] whole = Files.readAllBytes(bag);
        Recording recording = new Recording(Files.write(bag, Arrays.copyOf(whole, whole.length - 20)), null);
        assertThat(scans(recording)).isEqualTo(THREE_SCANS);
        assertThat(recording.notices()).singleElement().asString().contains("cut off");
    }

    @Test
    void damageIsAlwaysAnInputError() throws IOException {
        Path bag = bag("none");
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
                        "INSERT INTO topics VALUES (1, '/scan', 'sensor_msgs/msg/LaserScan'), (2, '/log', 'std_msgs/msg/String')");
                byte[] cdr = Bags.cdrScan(number);
                statement.execute("INSERT INTO messages VALUES (1, 2, 0, x'00'), (2, 1, 1, x'"
                        + HexFormat.of().formatHex(cdr) + "')");
            }
        }
        assertThat(scans(new Recording(bag, null))).isEqualTo(THREE_SCANS);
        Files.createFile(bag.resolve("part_11.db3"));
        assertThat(new Recording(bag, null).notices())
                .singleElement()
                .asString()
                .contains("part_11.db3 is cut off");
    }

    @Test
    void aCutOffRos2BagGivesWhatItHoldsAndSaysSo() throws IOException {
        Path whole = Prerequisites.data("scans/ros2/legs-2/example2.db3");
        List<String> all = scans(new Recording(whole, null));
        byte[] bytes = Files.readAllBytes(whole);
        for (double share : new double[] {0.31, 0.5, 0.83}) {
            Recording cut = new Recording(
                    Files.write(folder.resolve("cut.db3"), Arrays.copyOf(bytes, (int) (share * bytes.length))), null);
            assertThat(cut.notices()).anyMatch(notice -> notice.contains("cut off"));
            List<String> held = scans(cut);
            assertThat(held).hasSizeGreaterThan((int) (0.8 * share * all.size()));
            // The beams of the last scan that lie beyond the cut read as not measured.
            assertThat(all).startsWith(held.subList(0, held.size() - 1).toArray(String[]::new));
        }
    }

    @Test
    void scannersThatAreYearsApartAreRefusedUnlessOneIsLeftOut() throws IOException {
        byte[] late = Bags.join(
                Bags.connection(3, "/late", "sensor_msgs/LaserScan"),
                Bags.message(3, Bags.join(0, 1_700_000_000, 0, Bags.sized(""), Bags.scanBody(7))));
        Path file = Files.write(folder.resolve("a.bag"), Bags.ros1("none", Bags.join(Bags.records(), late)));
        assertThat(scans(new Recording(file, Rig.read(Yaml.parse("rig", "scanners: [{id: left, at: [0, 0]}]")))))
                .isEqualTo(THREE_SCANS);
        Rig both = Rig.read(Yaml.parse("rig", "scanners: [{id: left, at: [0, 0]}, {id: late, at: [1, 0]}]"));
        assertThatThrownBy(() -> new Recording(file, both))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("from 1970-01-01T00:16:40Z to 2023-11-14", "limit of 31 days");
    }
}
