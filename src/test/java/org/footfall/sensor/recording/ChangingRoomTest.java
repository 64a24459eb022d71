package org.footfall.sensor.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.footfall.io.Yaml;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.recording.Recording;
import org.footfall.run.Footfall;
import org.footfall.run.RunFolder;
import org.footfall.run.RunOptions;
import org.footfall.scenario.Scenario;
import org.footfall.site.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rooms in which more than people move: the scanner, a door or a chair. */
class ChangingRoomTest {
    private static final List<Segment> FURNITURE =
            Stream.concat(box(2, 6.5, 0.7).stream(), box(7, 7, 0.45).stream()).toList();

    @TempDir
    Path folder;

    private static List<Segment> box(double x, double y, double side) {
        return List.of(
                new Segment(x, y, x + side, y),
                new Segment(x + side, y, x + side, y + side),
                new Segment(x + side, y + side, x, y + side),
                new Segment(x, y + side, x, y));
    }

    private static double ramp(double time, double from, double to) {
        return Plane.clamp((time - from) / (to - from), 0, 1);
    }

    private static List<Room.Walker> and(Room.Walker one, int crossing) {
        return Stream.concat(Stream.of(one), Room.crossing(crossing, false).stream())
                .toList();
    }

    private Tracked assertExactlyItsWalkers(Room room) throws IOException {
        Tracked tracked = Tracked.of(room, folder);
        tracked.assertFindsAll(time -> true);
        assertThat(tracked.tracks()).isEqualTo(room.walkers.size());
        return tracked;
    }

    @ParameterizedTest
    @CsvSource({"2, 0, 0", "2, 0, 4", "-12, 0, 4", "4, 0.2, 4"})
    void aBumpIsCorrectedAndReported(double degrees, double shift, int walkers) throws IOException {
        DoubleFunction<double[]> pose = time -> time > 10 ? new double[] {5 + shift, 0.2, 90 + degrees} : Room.POSES[0];
        Room room = new Room(1, 46, 10, 0.01, Room.crossing(walkers, false), pose, time -> FURNITURE);
        assertThat(assertExactlyItsWalkers(room).notices())
                .hasLineCount(1)
                .contains("'s0' moved by " + degrees + " degrees and 0." + (int) (10 * shift), "at 10.1 s");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void aDoorThatOpensIsNobody(int walkers) throws IOException {
        assertExactlyItsWalkers(new Room(
                1, 46, 10, 0.01, Room.crossing(walkers, false), time -> Room.POSES[0], time -> {
                    double angle = 0.02 + 1.48 * ramp(time, 10, 12);
                    return List.of(new Segment(0, 6, 0.9 * Math.sin(angle), 6 + 0.9 * Math.cos(angle)));
                }));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void aChairThatIsPushedIsNobody(int walkers) throws IOException {
        Room.Walker pusher = new Room.Walker(
                new double[] {4, 0.4, 4},
                new double[] {7, 4, 4},
                new double[] {9, 4, 4},
                new double[] {12, 6, 4},
                new double[] {13, 6, 4},
                new double[] {16, 9.6, 4});
        assertExactlyItsWalkers(new Room(
                2,
                46,
                10,
                0.01,
                and(pusher, walkers),
                time -> Room.POSES[0],
                time -> box(4 + 2 * ramp(time, 9, 12), 4.3, 0.45)));
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 4"})
    void somebodyWhoIsStillFromTheStartIsTrackedFromTheStartWithHindsightOnly(int scanners, int walkers)
            throws IOException {
        Room.Walker still = new Room.Walker(new double[] {0, 3, 4}, new double[] {60, 3, 4}, new double[] {66, 9.6, 4});
        Tracked tracked = assertExactlyItsWalkers(new Room(scanners, 70, 10, 0.01, and(still, walkers)));
        assertThat(tracked.causal())
                .noneMatch(row -> row.time() < 60 && row.at().distance(3, 4) < 0.1);
    }

    @Test
    void theStartIsNotDrawnBackThroughAnOutage() throws IOException {
        Room room = new Room(
                1, 50, 10, 0.01, List.of(new Room.Walker(new double[] {0, 3, 4}, new double[] {40, 3, 4}, new double[] {
                    46, 9.6, 4
                })));
        room.silence(0, 10, 20);
        Tracked tracked = Tracked.of(room, folder);
        tracked.assertNobodyBetween(10, 19.95);
        tracked.assertFindsAll(time -> time > 20);
    }

    private static double[] robot(double time) {
        return new double[] {5 + 3 * Math.sin(time / 6), 0.6, 90 + 12 * Math.sin(time / 2)};
    }

    @ParameterizedTest
    @CsvSource({"tf, 0", "tf, 4", "odom, 4", "none, 4"})
    void aScannerOnARobotGivesTracksOnTheFloor(String poses, int walkers) throws IOException {
        Room room =
                new Room(1, 46, 10, 0.01, Room.crossing(walkers, false), ChangingRoomTest::robot, time -> FURNITURE);
        room.head.clear();
        room.head.add(Room.message(
                Room.STATIC,
                0,
                poses.equals("none")
                        ? Room.pose("map", "l0", 5, 0.6, 0, 0, 90)
                        : Room.pose("base", "l0", 0.2, 0, 0, 0, 0)));
        // Poses come at another rate than scans.
        for (double time = 0; time < 46.2 && !poses.equals("none"); time += 0.13) {
            double[] pose = robot(time);
            double x = pose[0] - 0.2 * Math.cos(Math.toRadians(pose[2]));
            double y = pose[1] - 0.2 * Math.sin(Math.toRadians(pose[2]));
            room.head.add(
                    poses.equals("tf")
                            ? Room.message(
                                    Room.MOVING, Room.EPOCH + time, Room.pose("odom", "base", x, y, 0, 0, pose[2]))
                            : Room.message(
                                    Room.ODOMETRY, Room.EPOCH + time, Room.odometry("odom", "base", x, y, pose[2])));
        }
        Tracked tracked = assertExactlyItsWalkers(room);
        assertThat(tracked.notices())
                .matches(poses.equals("none") ? ".*followed by matching its scans.*" : ".*moves.*in the frame 'odom'");
    }

    @Test
    void aScannerThatCannotBeFollowedSaysSoFirstAndGivesNoVisits() throws IOException {
        Room room = new Room(1, 20, 10, 0.01, List.of(), ChangingRoomTest::robot, time -> FURNITURE);
        room.silence(0, 2, 3.5);
        Random random = new Random(1);
        for (Room.Message message : room.between(0, 10, 99)) {
            for (int beam = 0; beam < Room.BEAMS; beam++) {
                message.ranges[beam] = beam % 6 == 0 ? random.nextFloat(1, 8) : message.ranges[beam - 1];
            }
        }
        Rig rig = Rig.read(Yaml.parse("rig", "scanners: [{at: [5, 0.6], heading: 90}]"));
        Scenario site =
                Scenario.parse("{floor: {outline: [[0, 0], [10, 0], [10, 8], [0, 8]]}, exhibits: [{at: [5, 8]}]}");
        RunFolder run =
                Footfall.track(new Recording(room.write(folder), rig), site, RunOptions.into(folder.resolve("run")));
        assertThat(run.manifest().notices())
                .hasSizeGreaterThan(2)
                .first()
                .asString()
                .contains("its own frame");
        assertThat(run.visits()).isEmpty();
    }

    @Test
    void aCrowdThatWalksAwayTogetherIsNoBump() throws IOException {
        List<Room.Walker> crowd = new ArrayList<>();
        for (int k = 0; k < 24; k++) {
            Point start = new Point(2.5 + k % 8 * 0.7 + k / 8 % 2 * 0.3, 1.2 + Math.floorDiv(k, 8) * 0.7);
            crowd.add(new Room.Walker(
                    new double[] {0, start.x(), start.y()}, new double[] {8, start.x() + 1, start.y() + 5}));
        }
        assertThat(Tracked.of(new Room(1, 9, 10, 0.01, crowd), folder).notices())
                .doesNotContain("moved");
    }
}
