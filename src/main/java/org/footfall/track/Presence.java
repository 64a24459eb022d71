package org.footfall.track;

import java.util.Arrays;

/** The ticks on which one track exists, as runs. */
public final class Presence {
    /** Pairs of first and last tick. */
    private long[] runs = new long[2];

    private int size;

    /** The ticks that two tracks share: how many, the first and the last. */
    public record Overlap(long ticks, long start, long end) {}

    /** Ticks rise. */
    public void add(long tick) {
        if (size == 0 || runs[size - 1] != tick - 1) {
            runs = size < runs.length ? runs : Arrays.copyOf(runs, 2 * size);
            runs[size] = tick;
            size += 2;
        }
        runs[size - 1] = tick;
    }

    public Overlap overlap(Presence other) {
        long ticks = 0;
        long start = 0;
        long end = 0;
        for (int i = 0, j = 0; i < size && j < other.size; ) {
            long from = Math.max(runs[i], other.runs[j]);
            long to = Math.min(runs[i + 1], other.runs[j + 1]);
            if (from <= to) {
                start = ticks == 0 ? from : start;
                end = to;
                ticks += to - from + 1;
            }
            if (to == runs[i + 1]) {
                i += 2;
            } else {
                j += 2;
            }
        }
        return new Overlap(ticks, start, end);
    }
}
