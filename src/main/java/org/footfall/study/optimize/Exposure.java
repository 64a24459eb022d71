package org.footfall.study.optimize;

import com.carrotsearch.hppc.FloatArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Segment;
import org.footfall.run.Simulation;
import org.footfall.scenario.Scenario;
import org.footfall.simulation.laser.Visibility;
import org.footfall.site.Scanner;
import org.footfall.site.Site;
import org.footfall.track.Interest;
import org.footfall.track.Ticks;
import org.footfall.truth.Body;

/**
 * How badly some scanners would see a simulated crowd, from beams alone. It is a thousand times quicker than tracking.
 * Bodies that are close to another count more, since that is where identities are lost.
 */
final class Exposure {
    private static final int MOST_MOMENTS = 1200;
    private static final int MOST_BODIES = 30_000;
    private static final double CLOSE = 0.9;
    private static final double WEIGHT_OF_CLOSE = 4;

    /** One scanner sees one side of a body, so beams past this many tell little more. */
    private static final double ENOUGH_BEAMS = 6;

    private static final double WORTH_OF_A_VIEW = 1.5;

    private final Site site;
    private final Function<Mount, Scanner> scanners;
    private final List<List<Body>> moments = new ArrayList<>();
    private final double[] weights;
    private final Map<Mount, float[]> uncertainties = new HashMap<>();

    /** The scenario needs no rig. */
    Exposure(Scenario scenario, List<Long> seeds, Function<Mount, Scanner> scanners, Runnable stopIfAsked) {
        site = scenario.site();
        this.scanners = scanners;
        long every = Math.max(10, Ticks.nearest(scenario.duration()) * seeds.size() / MOST_MOMENTS);
        List<List<Body>> all = new ArrayList<>();
        for (long seed : seeds) {
            Simulation simulation = new Simulation(scenario, seed);
            simulation.listen(new Simulation.Listener() {
                @Override
                public void truth(long tick, List<Body> bodies, List<Interest> interests, IntPredicate visible) {
                    if (tick % every == 0) {
                        stopIfAsked.run();
                        all.add(bodies);
                    }
                }
            });
            simulation.run(time -> true);
        }
        int stride = 1 + all.stream().mapToInt(List::size).sum() / MOST_BODIES;
        IntStream.range(0, all.size()).filter(k -> k % stride == 0).forEach(k -> moments.add(all.get(k)));
        weights = moments.stream()
                .flatMapToDouble(bodies -> bodies.stream()
                        .mapToDouble(body -> bodies.stream()
                                        .anyMatch(other -> other.id() != body.id()
                                                && Math.hypot(other.x() - body.x(), other.y() - body.y()) < CLOSE)
                                ? WEIGHT_OF_CLOSE
                                : 1))
                .toArray();
    }

    /** For each body, the share of the uncertainty about it that one scanner leaves. */
    private float[] uncertainties(Mount mount) {
        Visibility sight = new Visibility(scanners.apply(mount), site);
        FloatArrayList left = new FloatArrayList(weights.length);
        moments.forEach(bodies -> Arrays.stream(sight.among(bodies))
                .forEach(beams ->
                        left.add((float) FastMath.exp(-WORTH_OF_A_VIEW * Math.min(1, beams / ENOUGH_BEAMS)))));
        return left.toArray();
    }

    double uncertainty(List<Mount> mounts) {
        double[] left = weights.clone();
        for (int k = 0; k < mounts.size(); k++) {
            Mount mount = mounts.get(k);
            // A second scanner beside the first sees the same side.
            if (mounts.stream()
                    .limit(k)
                    .noneMatch(other -> other.at().distance(mount.at()) < 2
                            && site.walls().inSight(new Segment(other.at(), mount.at())))) {
                float[] share = uncertainties.computeIfAbsent(mount, this::uncertainties);
                Arrays.setAll(left, body -> left[body] * share[body]);
            }
        }
        return Arrays.stream(left).sum();
    }
}
