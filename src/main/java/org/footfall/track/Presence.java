package org.footfall.track;

import com.carrotsearch.hppc.LongArrayList;

/** The ticks on which one track exists, as runs. */
public final class Presence {
    /** Pairs of first and last tick. */
    private final LongArrayList runs = new LongArrayList(2);

    /** The ticks that two tracks share: how many, the first and the last. */
    public record Overlap(long ticks, long start, long end) {}

    /** Ticks rise. */
    public void add(long tick) {
        if (!runs.isEmpty() && runs.get(runs.size() - 1) == tick - 1) {
            runs.set(runs.size() - 1, tick);
        } else {
            runs.add(tick, tick);
        }
    }

    public Overlap overlap(Presence other) {
        long ticks = 0;
        long start = 0;
        long end = 0;
        for (int i = 0, j = 0; i < runs.size() && j < other.runs.size(); ) {
            long from = Math.max(runs.get(i), other.runs.get(j));
            long to = Math.min(runs.get(i + 1), other.runs.get(j + 1));
            if (from <= to) {
                start = ticks == 0 ? from : start;
                end = to;
                ticks += to - from + 1;
            }
            if (to == runs.get(i + 1)) {
                i += 2;
            } else {
                j += 2;
            }
        }
        return new Overlap(ticks, start, end);
    }
}
