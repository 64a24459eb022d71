package org.footfall.tracking;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.footfall.math.CellList;
import org.footfall.math.Plane;

/**
 * Gives each point to the target whose footprint it lies nearest to, inside that target's gate. The targets' centres
 * are then fitted to their points and the points given out again, which separates bodies that touch.
 */
final class Apportioner {
    private static final int ROUNDS = 3;
    private static final double STRAY_GATE = -0.011;
    private static final double HANDICAP = 0.035;
    private static final double TENTATIVE = 0.007;

    private final CellList cells = new CellList(0.3);

    /** Sets each target's sighting, and gives the points that are left. */
    IntArrayList apportion(Cloud cloud, Pieces pieces, List<Target> targets) {
        cells.rebuild(cloud.x, cloud.y, cloud.size);
        int[] owner = new int[cloud.size];
        double[] nearest = new double[cloud.size];
        for (int round = 0; round < ROUNDS; round++) {
            Arrays.fill(owner, -1);
            Arrays.fill(nearest, Double.POSITIVE_INFINITY);
            for (int index = 0; index < targets.size(); index++) {
                bid(cloud, pieces, targets.get(index), index, owner, nearest);
            }
            List<IntArrayList> shares =
                    targets.stream().map(target -> new IntArrayList()).toList();
            for (int point = 0; point < cloud.size; point++) {
                if (owner[point] >= 0) {
                    shares.get(owner[point]).add(point);
                }
            }
            for (int index = 0; index < targets.size(); index++) {
                targets.get(index).see(shares.get(index).isEmpty() ? null : new Cluster(cloud, shares.get(index)));
            }
        }
        return IntArrayList.from(
                IntStream.range(0, cloud.size).filter(point -> owner[point] < 0).toArray());
    }

    /** A target that is new or has not been seen lately must be nearer to win a point. */
    private void bid(Cloud cloud, Pieces pieces, Target target, int index, int[] owner, double[] nearest) {
        Motion guess = target.guess();
        Footprint footprint = target.footprint();
        double gate = target.gate();
        double handicap = HANDICAP * Math.min(5, target.misses() - 1) + (target.isConfirmed() ? 0 : TENTATIVE);
        for (int k = cells.near(guess.x(), guess.y(), Plane.length(footprint.length(), footprint.width()) / 2 + gate)
                        - 1;
                k >= 0;
                k--) {
            int point = cells.found(k);
            double outside = footprint.distanceOutside(cloud.x[point] - guess.x(), cloud.y[point] - guess.y());
            if (outside < (pieces.isStray(point) ? STRAY_GATE : gate) && outside + handicap < nearest[point]) {
                nearest[point] = outside + handicap;
                owner[point] = index;
            }
        }
    }
}
