package org.footfall.sensor.recording;

import java.util.Arrays;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Takes the steps of a clock out of one scanner's times, by its rate alone. The times are in the order of the file. A
 * jump is a step if it soon comes back, or is too long for an outage. Any other jump back is one too, unless the file
 * is out of order.
 */
final class ClockSteps {
    private static final double JUMP = 1;
    private static final double LONGEST_SPIKE = 10;
    /** The rate is taken over this many scans, since a recorder logs them in bursts. */
    private static final int STRIDE = 10;

    private ClockSteps() {}

    /** The usual time from one scan to the next; not over 0 if the times do not advance. */
    static double period(double[] times) {
        int stride = Math.max(1, Math.min(STRIDE, times.length / 4));
        double[] spans = IntStream.range(stride, times.length)
                .mapToDouble(k -> (times[k] - times[k - stride]) / stride)
                .sorted()
                .toArray();
        return spans.length == 0 ? 0 : spans[(spans.length - 1) / 2];
    }

    static double[] remove(double[] times) {
        double period = period(times);
        int jumps = jumps(times, period).length;
        // A file whose times jump all the while is shuffled.
        return period <= 0 || jumps == 0 || jumps > 1 + times.length / 5
                ? times
                : withoutSteps(withoutSpikes(times, period), period);
    }

    /** The scans that come after a jump. */
    private static int[] jumps(double[] times, double period) {
        return IntStream.range(1, times.length)
                .filter(scan -> Math.abs(step(times, scan, period)) > JUMP)
                .toArray();
    }

    private static double step(double[] times, int scan, double period) {
        return times[scan] - times[scan - 1] - period;
    }

    private static double[] withoutSpikes(double[] times, double period) {
        int[] jumps = jumps(times, period);
        double[] mended = times.clone();
        for (int k = 0; k + 1 < jumps.length; k++) {
            double step = step(mended, jumps[k], period);
            if (Math.abs(step) > JUMP
                    && (jumps[k + 1] - jumps[k]) * period < LONGEST_SPIKE
                    && Math.abs(step + step(mended, jumps[k + 1], period)) < period / 2) {
                IntStream.range(jumps[k], jumps[k + 1]).forEach(scan -> mended[scan] -= step);
            }
        }
        return mended;
    }

    private static double[] withoutSteps(double[] times, double period) {
        boolean outOfOrder = isOutOfOrder(times, jumps(times, period));
        double[] mended = times.clone();
        double shift = 0;
        for (int scan = 1; scan < times.length; scan++) {
            double step = step(times, scan, period);
            shift += Math.abs(step) > BagScans.LONGEST || (step < -JUMP && !outOfOrder) ? step : 0;
            mended[scan] -= shift;
        }
        return mended;
    }

    /** Whether the scans after some jump carry on from others that are stored elsewhere. */
    private static boolean isOutOfOrder(double[] times, int[] jumps) {
        NavigableSet<Double> ends = new TreeSet<>(Set.of(times[times.length - 1]));
        Arrays.stream(jumps).forEach(jump -> ends.add(times[jump - 1]));
        return IntStream.concat(IntStream.of(0), Arrays.stream(jumps))
                .anyMatch(
                        start -> !ends.subSet(times[start] - JUMP, times[start]).isEmpty());
    }
}
