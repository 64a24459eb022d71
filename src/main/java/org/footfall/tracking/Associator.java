package org.footfall.tracking;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.CellList;
import org.footfall.math.Matching;
import org.footfall.math.Plane;

/** Gives unclaimed clusters to targets that got no points: the most likely one-to-one assignment, among the pairs in the gate. */
final class Associator {
    /** The 99.97% point of chi-squared with two degrees of freedom. */
    private static final double GATE = 16;

    private static final double FARTHEST = 0.77;

    /** Makes any pair in the gate better than none, and lets a confirmed target win a close contest. */
    private static final double MATCH_BONUS = 20;

    private static final double CONFIRMED_BONUS = 4;

    private Associator() {}

    /** Gives the clusters that are still unclaimed. */
    static List<Cluster> recover(List<Target> targets, List<Cluster> clusters) {
        CellList cells = Cluster.index(clusters);
        List<Target> unseen =
                targets.stream().filter(target -> target.sighting() == null).toList();
        Matching matching = new Matching(unseen.size(), clusters.size());
        for (int row = 0; row < unseen.size(); row++) {
            Target target = unseen.get(row);
            Motion expected = target.guess();
            for (int k = cells.near(expected.x(), expected.y(), FARTHEST) - 1; k >= 0; k--) {
                Cluster cluster = clusters.get(cells.found(k));
                Footprint.Fit fit = target.fit(cluster);
                double variance = expected.pp() + fit.variance();
                double miss = Plane.length(fit.x() - expected.x(), fit.y() - expected.y());
                double distance = miss * miss / variance;
                if (distance < GATE && cluster.isSubstantial()) {
                    double bonus = MATCH_BONUS + (target.isConfirmed() ? CONFIRMED_BONUS : 0);
                    matching.offer(row, cells.found(k), bonus - distance / 2 - FastMath.log(variance));
                }
            }
        }
        int[] matched = matching.solve();
        BitSet taken = new BitSet();
        for (int row = 0; row < matched.length; row++) {
            if (matched[row] != Matching.NONE) {
                unseen.get(row).see(clusters.get(matched[row]));
                taken.set(matched[row]);
            }
        }
        return IntStream.range(0, clusters.size())
                .filter(index -> !taken.get(index))
                .mapToObj(clusters::get)
                .toList();
    }
}
