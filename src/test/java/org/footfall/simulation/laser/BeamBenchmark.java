package org.footfall.simulation.laser;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.footfall.io.Text;
import org.footfall.math.Plane;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Scenario;
import org.footfall.site.Scanner;
import org.footfall.track.Kind;
import org.footfall.truth.Appearance;
import org.footfall.truth.Body;
import org.footfall.truth.Shape;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** W2, in beams: four corner scanners in a 30 by 20 m hall with 8 pillars and 200 moving ellipses. */
@State(Scope.Thread)
public class BeamBenchmark {
    private static final int TICKS = 100;
    private static final int SWEEPS_IN_A_TICK = 4;

    @Param({"false", "true"})
    public boolean noisy;

    private final List<List<Body>> moments = new ArrayList<>();
    private final List<SimulatedScanner> scanners = new ArrayList<>();
    private final List<BeamCaster> casters = new ArrayList<>();

    @Setup
    public void build() {
        String pillars = IntStream.range(0, 8)
                .mapToObj(k -> Text.format(
                        "{polygon: [[%1$s, %2$s], [%3$s, %2$s], [%3$s, %4$s], [%1$s, %4$s]]}",
                        5.7 + 6 * (k % 4), k < 4 ? 6.2 : 13.2, 6.3 + 6 * (k % 4), k < 4 ? 6.8 : 13.8))
                .collect(Collectors.joining(", "));
        Scenario hall = Scenario.parse("""
            floor: {outline: [[0, 0], [30, 0], [30, 20], [0, 20]]}
            rig:
              scanners:
                - {model: utm-30lx, at: [0.3, 0.3], heading: 45}
                - {model: utm-30lx, at: [29.7, 0.3], heading: 135}
                - {model: utm-30lx, at: [29.7, 19.7], heading: 225}
                - {model: utm-30lx, at: [0.3, 19.7], heading: 315}
            """, "floor.obstacles=[" + pillars + "]");
        RandomStream dice = new RandomStream(1);
        for (int k = 0; k < 4; k++) {
            Scanner scanner = hall.rig().scanners().get(k);
            scanners.add(new SimulatedScanner(hall.rig(), k, hall.site(), k));
            casters.add(
                    new BeamCaster(scanner, scanner.model(), hall.site().walls().solid(), 0, dice));
        }
        List<Body> bodies = IntStream.range(0, 200)
                .mapToObj(id -> walker(id, dice.between(1, 29), dice.between(1, 19), dice.between(0, Plane.TURN)))
                .toList();
        for (int tick = 0; tick < TICKS; tick++) {
            moments.add(bodies);
            bodies = bodies.stream().map(BeamBenchmark::stepped).toList();
        }
    }

    private static Body walker(int id, double x, double y, double heading) {
        return new Body(
                id,
                Kind.PERSON,
                new Shape.Ellipse(0.15, 0.25),
                Appearance.PLAIN,
                x,
                y,
                1.3 * Math.cos(heading),
                1.3 * Math.sin(heading),
                heading,
                0,
                0);
    }

    private static Body stepped(Body body) {
        double x = body.x() + body.vx() / 10;
        double y = body.y() + body.vy() / 10;
        return walker(
                body.id(),
                x,
                y,
                Math.atan2(
                        Math.abs(y - 10) > 9 ? Math.copySign(body.vy(), 10 - y) : body.vy(),
                        Math.abs(x - 15) > 14 ? Math.copySign(body.vx(), 15 - x) : body.vx()));
    }

    @Benchmark
    @OperationsPerInvocation(TICKS * SWEEPS_IN_A_TICK * 4 * 1081)
    public double beams() {
        double sum = 0;
        BitSet seen = new BitSet();
        for (List<Body> bodies : moments) {
            seen.clear();
            // As in a run, the bodies move on from their tick for each of its sweeps.
            for (int sweep = 0; sweep < SWEEPS_IN_A_TICK; sweep++) {
                double time = 1 + sweep / 40.0;
                for (int k = 0; k < 4; k++) {
                    sum += noisy
                            ? scanners.get(k)
                                    .scan(time, bodies, 1, seen)
                                    .map(scan -> scan.ranges()[500])
                                    .orElse(0f)
                            : casters.get(k).cast(bodies, time - 1)[500];
                }
            }
        }
        return sum;
    }
}
