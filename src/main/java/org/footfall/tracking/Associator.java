package org.footfall.tracking;

import java.util.List;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.CellList;
import org.footfall.math.Matching;
import org.footfall.math.Plane;

/** Gives clusters to targets: the most likely one-to-one assignment over the whole floor, among the pairs in the gate. */
final class Associator {
    /** The 99.97% point of chi-squared with two degrees of freedom. */
    private static final double GATE = 16;

    private static final double FARTHEST = 1.1;

    /** Makes any pair in the gate better than none, and lets a confirmed target win a close contest. */
    private static final double MATCH_BONUS = 20;

    private static final double CONFIRMED_BONUS = 4;

    private Associator() {}

    /** For each target the index of its cluster, or {@link Matching#NONE}. */
    static int[] assign(List<Target> targets, List<Cluster> clusters, Cloud cloud) {
        CellList cells = Cluster.index(clusters);
        Matching matching = new Matching(targets.size(), clusters.size());
        for (int row = 0; row < targets.size(); row++) {
            Target target = targets.get(row);
            Motion expected = target.motion();
            for (int k = cells.near(expected.x(), expected.y(), FARTHEST) - 1; k >= 0; k--) {
                Footprint.Fit fit = target.fit(cloud, clusters.get(cells.found(k)));
                double variance = expected.pp() + fit.variance();
                double miss = Plane.length(fit.x() - expected.x(), fit.y() - expected.y());
                double distance = miss * miss / variance;
                if (distance < GATE) {
                    double bonus = MATCH_BONUS + (target.isConfirmed() ? CONFIRMED_BONUS : 0);
                    matching.offer(row, cells.found(k), bonus - distance / 2 - FastMath.log(variance));
                }
            }
        }
        return matching.solve();
    }
}
