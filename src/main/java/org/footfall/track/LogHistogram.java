package org.footfall.track;

import java.util.function.DoublePredicate;
import java.util.stream.IntStream;

/** Any number of values from 0 up, in fixed memory. Those within 0.4% of each other share a bin, and count as their mean. */
final class LogHistogram {
    /** A bin is the exponent of a number and the first eight bits after it. */
    private static final int DROPPED_BITS = 44;

    private static final long LEAST = Double.doubleToRawLongBits(0x1p-20) >> DROPPED_BITS;
    private static final int BINS = 40 << 8;

    private final long[] counts = new long[BINS];
    private final double[] sums = new double[BINS];
    private long size;

    void add(double value) {
        int bin = (int) Math.max(0, Math.min(BINS - 1, (Double.doubleToRawLongBits(value) >> DROPPED_BITS) - LEAST));
        counts[bin]++;
        sums[bin] += value;
        size++;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Interpolated between the two nearest ranks. There must be a value. */
    double percentile(double percent) {
        double rank = Math.max(1, Math.min((double) size, percent * (size + 1) / 100));
        double below = ranked((long) rank);
        return below + (rank - Math.floor(rank)) * (ranked((long) Math.ceil(rank)) - below);
    }

    private double ranked(long rank) {
        int bin = 0;
        for (long seen = counts[0]; seen < rank; seen += counts[bin]) {
            bin++;
        }
        return sums[bin] / counts[bin];
    }

    long count(DoublePredicate test) {
        return bins(test).mapToLong(bin -> counts[bin]).sum();
    }

    double mean(DoublePredicate test) {
        return bins(test).mapToDouble(bin -> sums[bin]).sum() / count(test);
    }

    private IntStream bins(DoublePredicate test) {
        return IntStream.range(0, BINS).filter(bin -> counts[bin] > 0 && test.test(sums[bin] / counts[bin]));
    }
}
