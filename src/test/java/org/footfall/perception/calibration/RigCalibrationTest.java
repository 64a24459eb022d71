package org.footfall.perception.calibration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.footfall.Prerequisites;
import org.footfall.io.Text;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.recording.Recording;
import org.footfall.run.Simulation;
import org.footfall.scan.Scan;
import org.footfall.scenario.Scenario;
import org.footfall.site.Rig;
import org.footfall.site.RigFile;
import org.footfall.site.Scanner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RigCalibrationTest {
    @TempDir
    Path folder;

    /** Every scanner but the spared ones is stated 0.5 m and 20 degrees off. */
    private static Rig misstated(Rig rig, int spared, long seed) {
        Random random = new Random(seed);
        return new Rig(
                IntStream.range(0, rig.scanners().size())
                        .mapToObj(k -> {
                            Scanner scanner = rig.scanners().get(k);
                            double direction = random.nextDouble(Plane.TURN);
                            return k < spared
                                    ? scanner
                                    : scanner.movedTo(
                                            scanner.at().plus(0.5 * Math.cos(direction), 0.5 * Math.sin(direction)),
                                            scanner.heading() + Math.toRadians(random.nextBoolean() ? 20 : -20));
                        })
                        .toList(),
                rig.errors());
    }

    private static void assertNear(Scanner found, Point at, double heading, double metres, double degrees) {
        double turn = Math.abs(Math.toDegrees(Plane.wrap(found.heading() - heading)));
        System.out.println(Text.format(
                "Calibrated %s to %.3f m and %.2f degrees",
                found.id(), found.at().distance(at), turn));
        assertThat(found.at().distance(at)).isLessThan(metres);
        assertThat(turn).isLessThan(degrees);
    }

    @ParameterizedTest
    @CsvSource({
        "entrance-hall, false, 1",
        "entrance-hall, true, 2",
        "entrance-hall, true, 3",
        "fish-bird, false, 4",
        "museum, true, 5"
    })
    void recoversSimulatedPoses(String name, boolean byPlan, long seed) {
        Scenario scenario = Scenario.load(
                Path.of("scenarios", name + ".yaml"),
                "duration=" + (name.equals("museum") ? 300 : 120),
                "rig.errors={position: 0, heading: 0}");
        Consumer<Predicate<Scan>> scans = taker -> {
            Simulation simulation = new Simulation(scenario, seed);
            simulation.listen(new Simulation.Listener() {
                @Override
                public void scan(Scan scan) {
                    assertThat(taker.test(scan)).isTrue();
                }
            });
            simulation.run(time -> true);
        };
        Rig found = new RigCalibration(
                        name, scans, misstated(scenario.rig(), byPlan ? 0 : 1, seed), byPlan ? scenario.site() : null)
                .rig();
        for (int k = 0; k < found.scanners().size(); k++) {
            Scanner truth = scenario.rig().scanners().get(k);
            assertNear(found.scanners().get(k), truth.at(), truth.heading(), 0.03, 0.3);
        }
    }

    @Test
    void findsTheRearScannerOfARealRobotAndWritesARigThatLoads() throws IOException {
        Path stated = Files.writeString(
                folder.resolve("rig.yaml"),
                "scanners: [{id: front, at: [0.236, 0], model: urg-04lx}, {id: rear, at: [-0.6, 0.35], heading: 160}]");
        Recording recording = new Recording(Prerequisites.data("scans/ros1/two-scanners.bag"), Rig.load(stated));
        RigCalibration calibration = new RigCalibration("bag", recording::play, recording.rig(), null);
        Path written = Files.writeString(folder.resolve("found.yaml"), RigFile.withPoses(stated, calibration.rig()));
        assertNear(Rig.load(written).scanners().get(1), new Point(-0.238, 0.005), Math.PI, 0.1, 2);
        assertThat(written).content().contains("model: urg-04lx");
        assertThat(calibration.picture()).hasSizeGreaterThan(5000);
    }

    @Test
    void scannersThatShareNoWalkerAreRefused() {
        Scenario scenario = Scenario.load(Path.of("scenarios/entrance-hall.yaml"));
        Consumer<Predicate<Scan>> empty = taker -> IntStream.range(0, 4)
                .forEach(k -> assertThat(taker.test(new Scan(k, 0, 0, 0, 0.01, 0.1f, 30, new float[] {1, 1})))
                        .isTrue());
        assertThatThrownBy(() -> new RigCalibration("empty.bag", empty, scenario.rig(), null))
                .hasMessageStartingWith("empty.bag: scanner 'se' never sees the same walker");
    }

    @Test
    void aScannerWithoutScansIsNamed() {
        Rig rig = Scenario.load(Path.of("scenarios/entrance-hall.yaml")).rig();
        Consumer<Predicate<Scan>> first =
                taker -> assertThat(taker.test(new Scan(0, 0, 0, 0, 0.01, 0.1f, 30, new float[] {1, 1})))
                        .isTrue();
        assertThatThrownBy(() -> new RigCalibration("one.bag", first, rig, null))
                .hasMessageStartingWith("one.bag: scanner 'se' gave no scans");
    }
}
