package org.footfall.perception.tracker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.footfall.Prerequisites;
import org.footfall.recording.Recording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealScansTest {
    @ParameterizedTest
    @CsvSource({
        "ros2/hall-01, 1",
        "ros2/hall-03, 0",
        "ros2/hall-06, 2",
        "ros2/hall-07, 5",
        "ros2/hall-09, 5",
        "ros2/legs-2, 3",
        "ros2/legs-3, 2",
        "ros2/legs-6, 2",
        "ros1/lms1xx-bz2.bag, 0",
        "ros1/three-walkers.bag, 3",
        "ros1/two-scanners.bag, 1"
    })
    void theWalkersAreCountedRightWithAndWithoutABump(String name, int walkers) {
        Recording recording = new Recording(Prerequisites.data("scans/" + name), null);
        RealScans plain = RealScans.track(recording, 0);
        assertThat(plain.tracks().spans()).hasSize(walkers);
        assertThat(plain.notices()).isEmpty();
        RealScans bumped = RealScans.track(recording, 3);
        assertThat(bumped.tracks().spans()).hasSize(walkers);
        assertThat(bumped.notices())
                .hasSizeLessThan(2)
                .allMatch(notice -> notice.matches(".*moved by -(2.[6-9]|3.[0-4]) degrees.*"));
    }

    @Test
    void aRealRobotFindsTheWalkers() throws IOException {
        RealScans.Robot robot = RealScans.robot(Prerequisites.data("scans/moving"));
        assertThat(robot.found()).isGreaterThanOrEqualTo((int) Math.ceil(0.8 * robot.labelled()));
        assertThat(robot.tracks()).isLessThanOrEqualTo(25);
    }
}
