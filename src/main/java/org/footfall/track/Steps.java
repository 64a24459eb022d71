package org.footfall.track;

import com.carrotsearch.hppc.DoubleArrayList;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.footfall.math.Plane;

/** The steps from each sample of a track to its next: how long they take, and how fast they are. */
final class Steps {
    /** Takes two rows that put one track in two places at one time. */
    interface Clash {
        void between(int row, int other);
    }

    private final DoubleArrayList gaps = new DoubleArrayList();
    private final DoubleArrayList speeds = new DoubleArrayList();
    private final double usualInterval;
    private boolean inOrder = true;

    /** {@code order} sorts the samples by id and time. */
    Steps(Samples samples, int[] order, Clash clash) {
        for (int k = 1; k < order.length; k++) {
            if (samples.id.get(order[k - 1]) == samples.id.get(order[k])) {
                add(samples, order[k - 1], order[k], clash);
            }
        }
        usualInterval = percentile(gaps, 50, Ticks.SECONDS);
    }

    private void add(Samples samples, int from, int to, Clash clash) {
        double gap = samples.time.get(to) - samples.time.get(from);
        double distance =
                Plane.length(samples.x.get(to) - samples.x.get(from), samples.y.get(to) - samples.y.get(from));
        inOrder &= from < to;
        if (gap > 0) {
            gaps.add(gap);
            speeds.add(distance / gap);
        } else if (distance > 0) {
            clash.between(from, to);
        }
    }

    boolean isEmpty() {
        return gaps.isEmpty();
    }

    /** Whether each track's rows came in order of time. */
    boolean areInOrder() {
        return inOrder;
    }

    double usualInterval() {
        return usualInterval;
    }

    double speed(double percent) {
        return percentile(speeds, percent, 0);
    }

    private static double percentile(DoubleArrayList values, double percent, double fallback) {
        return values.isEmpty() ? fallback : new Percentile().evaluate(values.buffer, 0, values.size(), percent);
    }
}
