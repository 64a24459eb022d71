package org.footfall.perception.calibration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.footfall.io.Yaml;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.recording.Recording;
import org.footfall.run.Simulation;
import org.footfall.scan.Scan;
import org.footfall.scenario.Scenario;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;

/** How far a calibrated scanner is from its true pose. */
public record PoseError(double metres, double degrees) {
    static final String ROBOT_SCANS = "scans/ros1/two-scanners.bag";
    static final String ROBOT_MISSTATED =
            "scanners: [{id: front, at: [0.236, 0], model: urg-04lx}, {id: rear, at: [-0.6, 0.35], heading: 160}]";

    /** Without the plan, the first scanner is the anchor. */
    public record Case(String scenario, int seconds, boolean byPlan, long seed) {}

    public static List<Case> simulations() {
        return List.of(
                new Case("entrance-hall", 120, false, 1),
                new Case("entrance-hall", 120, true, 2),
                new Case("entrance-hall", 120, true, 3),
                new Case("fish-bird", 120, false, 4),
                new Case("museum", 300, true, 5));
    }

    public static List<PoseError> inSimulation(Case run) {
        Scenario scenario = Scenario.load(
                Path.of("scenarios", run.scenario + ".yaml"),
                "duration=" + run.seconds,
                "rig.errors={position: 0, heading: 0}");
        Consumer<Predicate<Scan>> scans = taker -> {
            Simulation simulation = new Simulation(scenario, run.seed);
            simulation.listen(new Simulation.Listener() {
                @Override
                public void scan(Scan scan) {
                    assertThat(taker.test(scan)).isTrue();
                }
            });
            simulation.run(time -> true);
        };
        Rig stated = misstated(scenario.rig(), run.byPlan ? 0 : 1, run.seed);
        Rig found = new RigCalibration(run.scenario, scans, stated, run.byPlan ? scenario.site() : null).rig();
        List<Scanner> truth = scenario.rig().scanners();
        return IntStream.range(0, truth.size())
                .mapToObj(k -> of(
                        found.scanners().get(k), truth.get(k).at(), truth.get(k).heading()))
                .toList();
    }

    public static PoseError onTheRobot(Path data) {
        Recording recording = new Recording(data.resolve(ROBOT_SCANS), Rig.read(Yaml.parse("rig", ROBOT_MISSTATED)));
        return ofRearScanner(new RigCalibration("bag", recording::play, recording.rig(), null).rig());
    }

    static PoseError ofRearScanner(Rig found) {
        return of(found.scanners().get(1), new Point(-0.238, 0.005), Math.PI);
    }

    private static PoseError of(Scanner found, Point at, double heading) {
        return new PoseError(found.at().distance(at), Math.abs(Math.toDegrees(Plane.wrap(found.heading() - heading))));
    }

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
}
