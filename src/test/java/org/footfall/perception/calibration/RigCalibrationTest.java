package org.footfall.perception.calibration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.footfall.Prerequisites;
import org.footfall.recording.Recording;
import org.footfall.scan.Scan;
import org.footfall.scenario.Scenario;
import org.footfall.site.Rig;
import org.footfall.site.RigFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RigCalibrationTest {
    @TempDir
    Path folder;

    private static void assertWithin(PoseError error, double metres, double degrees) {
        assertThat(error.metres()).isLessThan(metres);
        assertThat(error.degrees()).isLessThan(degrees);
    }

    @ParameterizedTest
    @MethodSource("org.footfall.perception.calibration.PoseError#simulations")
    void recoversSimulatedPoses(PoseError.Case run) {
        assertThat(PoseError.inSimulation(run)).isNotEmpty().allSatisfy(error -> assertWithin(error, 0.03, 0.3));
    }

    @Test
    void findsTheRearScannerOfARealRobotAndWritesARigThatLoads() throws IOException {
        Path stated = Files.writeString(folder.resolve("rig.yaml"), PoseError.ROBOT_MISSTATED);
        Recording recording = new Recording(Prerequisites.data(PoseError.ROBOT_SCANS), Rig.load(stated));
        RigCalibration calibration = new RigCalibration("bag", recording::play, recording.rig(), null);
        Path written = Files.writeString(folder.resolve("found.yaml"), RigFile.withPoses(stated, calibration.rig()));
        assertWithin(PoseError.ofRearScanner(Rig.load(written)), 0.1, 2);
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
