package org.footfall.track;

import com.carrotsearch.hppc.ByteArrayList;
import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.sorting.IndirectSort;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Positions of tracks as they were given: at any times, and in any order. */
public final class Samples {
    final DoubleArrayList time = new DoubleArrayList();
    final IntArrayList id = new IntArrayList();
    final DoubleArrayList x = new DoubleArrayList();
    final DoubleArrayList y = new DoubleArrayList();
    final ByteArrayList kind = new ByteArrayList();
    final BitSet hidden = new BitSet();
    final List<String> notices = new ArrayList<>();
    Ids ids = Ids.NUMBERS;

    @Nullable
    Double frameRate;

    boolean hasKinds = true;
    boolean hasVisibility;

    @SuppressWarnings("EnumOrdinal")
    public void add(double seconds, int track, double atX, double atY, Kind sort) {
        time.add(seconds);
        id.add(track);
        x.add(atX);
        y.add(atY);
        kind.add((byte) sort.ordinal());
    }

    public TrackTable table() {
        return table(1.5 * Ticks.SECONDS);
    }

    /** A table in which gaps of up to some seconds are filled. */
    public TrackTable table(double longestGap) {
        return new TrackTable(this, order(), longestGap);
    }

    /** Row numbers, by id and then time. */
    int[] order() {
        return IndirectSort.mergesort(
                0,
                id.size(),
                (a, b) -> id.get(a) != id.get(b)
                        ? Integer.compare(id.get(a), id.get(b))
                        : Double.compare(time.get(a), time.get(b)));
    }
}
