package org.footfall.track;

import com.carrotsearch.hppc.ByteArrayList;
import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.BitSet;

/** The rows of a {@link TrackTable} as they are gathered, in order of tick. */
final class TrackColumns {
    final LongArrayList frameTicks = new LongArrayList();

    /** The first row of each frame, and then the number of rows. */
    final IntArrayList frameStarts = IntArrayList.from(0);

    final IntArrayList id = new IntArrayList();
    final DoubleArrayList x = new DoubleArrayList();
    final DoubleArrayList y = new DoubleArrayList();
    final ByteArrayList kind = new ByteArrayList();
    final BitSet hidden = new BitSet();

    @SuppressWarnings("EnumOrdinal")
    void add(Snapshot snapshot) {
        for (Sample sample : snapshot.present()) {
            hidden.set(id.size(), !sample.visible());
            id.add(sample.id());
            x.add(sample.x());
            y.add(sample.y());
            kind.add((byte) sample.kind().ordinal());
        }
        frameTicks.add(Ticks.nearest(snapshot.time()));
        frameStarts.add(id.size());
    }
}
