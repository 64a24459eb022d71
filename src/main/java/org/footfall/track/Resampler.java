package org.footfall.track;

import com.carrotsearch.hppc.ByteArrayList;
import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.BitSet;

/** Puts samples on the 0.1 s grid, in columns. Each track's rows come together, in order of time. */
final class Resampler {
    private static final double ON_THE_GRID = 0.002;

    final LongArrayList tick = new LongArrayList();
    final IntArrayList id = new IntArrayList();
    final DoubleArrayList x = new DoubleArrayList();
    final DoubleArrayList y = new DoubleArrayList();
    final ByteArrayList kind = new ByteArrayList();
    final BitSet hidden = new BitSet();
    private final Samples samples;

    /** {@code order} sorts the samples by id and time, and those up to {@code longestStep} seconds apart are joined. */
    Resampler(Samples samples, int[] order, double longestStep) {
        this.samples = samples;
        for (int k = 0; k < order.length; k++) {
            step(order[Math.max(0, k - 1)], order[k], longestStep);
        }
    }

    private void step(int from, int to, double longestStep) {
        double start = samples.time.get(from);
        double end = samples.time.get(to);
        if (samples.id.get(from) == samples.id.get(to) && end - start <= longestStep) {
            long first = (long) Math.ceil((start + ON_THE_GRID) * Ticks.PER_SECOND);
            for (long at = first; Ticks.seconds(at) < end - ON_THE_GRID; at++) {
                add(at, from, to, (Ticks.seconds(at) - start) / (end - start));
            }
        }
        if (Math.abs(Ticks.seconds(Ticks.nearest(end)) - end) <= ON_THE_GRID) {
            add(Ticks.nearest(end), to, to, 0);
        }
    }

    private void add(long at, int from, int to, double share) {
        int size = id.size();
        if (size > 0 && id.get(size - 1) == samples.id.get(to) && tick.get(size - 1) == at) {
            return;
        }
        hidden.set(size, samples.hidden.get(from));
        tick.add(at);
        id.add(samples.id.get(from));
        x.add(samples.x.get(from) + share * (samples.x.get(to) - samples.x.get(from)));
        y.add(samples.y.get(from) + share * (samples.y.get(to) - samples.y.get(from)));
        kind.add(samples.kind.get(from));
    }
}
