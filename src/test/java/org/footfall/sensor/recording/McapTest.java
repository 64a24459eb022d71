package org.footfall.sensor.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.footfall.Prerequisites;
import org.footfall.io.InputException;
import org.footfall.recording.Recording;
import org.footfall.run.Footfall;
import org.footfall.run.RunFolder;
import org.footfall.run.RunOptions;
import org.footfall.scan.Scan;
import org.footfall.scenario.Scenario;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class McapTest {
    private static final Scenario HALL = Scenario.load(
            Path.of("scenarios/entrance-hall.yaml"),
            "duration=8",
            "arrivals.0.per_minute=60",
            "rig={scanners: [{id: 1st floor, model: urg-04lx, at: [1, 2], heading: 30, height: 0.4}, {id: b, model: lms111, at: [7, 7], heading: -120, upside_down: true}]}");

    @TempDir
    Path folder;

    private Path recorded() {
        return Footfall.simulate(HALL, 1, RunOptions.into(folder.resolve("run")).with(RunOptions.Extra.SCANS))
                .path()
                .resolve(ScanRecorder.FILE);
    }

    private static List<String> scans(Recording recording) {
        List<String> scans = new ArrayList<>();
        recording.play(scan -> scans.add(
                scan.scanner() + " " + scan.time() + " " + scan.step() + " " + Arrays.hashCode(scan.ranges())));
        return scans;
    }

    @Test
    void aSimulatedRunReplaysWithItsRigOrWithItsOwnPoses() {
        Path file = recorded();
        for (Rig rig : Arrays.asList(HALL.rig(), null)) {
            RunFolder replay = Footfall.track(
                    new Recording(file, rig), HALL, RunOptions.into(folder.resolve("replay" + (rig == null))));
            assertThat(replay.path().resolve("tracks.csv"))
                    .hasSameTextualContentAs(file.resolveSibling("tracks.csv"))
                    .content()
                    .hasSizeGreaterThan(2000);
            assertThat(replay.manifest().cameFromSimulation()).isTrue();
        }
    }

    @Test
    void theFormatsOwnLibraryDecodesOurFile() throws Exception {
        Path file = recorded();
        List<String> lines = Prerequisites.output(
                        Prerequisites.program("node"), Prerequisites.mcapScript(), "read", file)
                .lines()
                .toList();
        List<Scan> ours = new ArrayList<>();
        new Recording(file, null).play(ours::add);
        assertThat(lines).hasSize(ours.size() + 2).startsWith("ros2 " + (ours.size() + 1));
        assertThat(lines)
                .contains(
                        "/tf_static scanner_1st_floor 1.000 2.000 0.400 0.000 0.000 0.259 0.966 b 7.000 7.000 0.870 0.500 -0.866 0.000 0.000");
        Scan last = ours.stream()
                .filter(scan -> scan.scanner() == 1)
                .reduce((one, other) -> other)
                .orElseThrow();
        String[] theirs = lines.stream()
                .filter(line -> line.startsWith("/b/scan b "))
                .reduce((one, other) -> other)
                .orElseThrow()
                .split(" ");
        assertThat(Integer.parseInt(theirs[2]) + 1e-9 * Integer.parseInt(theirs[3]))
                .isCloseTo(last.time(), within(1e-9));
        assertThat(Arrays.stream(theirs).skip(5).map(Float::valueOf))
                .containsExactly(org.apache.commons.lang3.ArrayUtils.toObject(last.ranges()));
    }

    @ParameterizedTest
    @CsvSource({"none, ''", "unchunked, no-summary", "lz4, ''", "zstd, no-summary"})
    void weReadTheirs(String compression, String summary) throws Exception {
        Prerequisites.program("lz4");
        Path file = recorded();
        Path copy = folder.resolve("copy.mcap");
        Prerequisites.output(
                Prerequisites.program("node"), Prerequisites.mcapScript(), "copy", file, copy, compression, summary);
        Recording theirs = new Recording(copy, null);
        assertThat(scans(theirs)).containsExactlyInAnyOrderElementsOf(scans(new Recording(file, null)));
        assertThat(theirs.rig().scanners()).extracting(Scanner::upsideDown).containsExactly(false, true);
        assertThat(theirs.notices()).isEmpty();
    }

    @Test
    void aCutOffFileGivesWhatItHoldsAndADamagedOneIsRefusedOrRight() throws IOException {
        Path file = recorded();
        byte[] whole = Files.readAllBytes(file);
        List<String> all = scans(new Recording(file, null));
        Random random = new Random(1);
        Path broken = folder.resolve("broken.mcap");
        int refused = 0;
        for (int trial = 0; trial < 60; trial++) {
            int at = random.nextInt(whole.length / 4, whole.length * 9 / 10);
            Recording cut = new Recording(Files.write(broken, Arrays.copyOf(whole, at)), null);
            assertThat(all).startsWith(scans(cut).toArray(String[]::new));
            assertThat(cut.notices()).singleElement().asString().contains("cut off");
            byte[] damaged = whole.clone();
            damaged[at] ^= 0x55;
            try {
                assertThat(scans(new Recording(Files.write(broken, damaged), null)))
                        .isEqualTo(all);
            } catch (InputException e) {
                assertThat(e).hasMessageContaining("is damaged");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(50);
    }
}
