package org.footfall.analysis.scoring;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.footfall.io.SortedRows;
import org.footfall.track.Pair;
import org.footfall.track.Ticks;

/** Which track matched each body in each frame. It waits on disk, since interest is known long after the tracks. */
final class Matches implements AutoCloseable {
    /** One frame: its nearest tick, its bodies, and by body the track of those that have one. */
    record Frame(long tick, IntArrayList bodies, IntIntHashMap trackOf) {}

    /** The columns are the frame, the two ids, and the tick with whether there is a track. */
    private final SortedRows rows = SortedRows.small(3);

    private long frames;

    void add(FrameComparison at, List<Likeness> matches) {
        long tick = Ticks.nearest(at.time());
        boolean[] matched = new boolean[at.bodies().size()];
        for (Likeness match : matches) {
            matched[match.truth()] = true;
            rows.add(frames, match.key(), tick << 1 | 1);
        }
        for (int i = 0; i < matched.length; i++) {
            if (!matched[i]) {
                rows.add(frames, Likeness.key(at.bodies().get(i).id(), 0), tick << 1);
            }
        }
        frames++;
    }

    void forEach(Consumer<Frame> each) {
        SortedRows.Cursor row = rows.read();
        IntArrayList bodies = new IntArrayList();
        for (boolean more = row.next(); more; ) {
            long tick = row.get(2) >> 1;
            IntIntHashMap trackOf = new IntIntHashMap(bodies.size());
            bodies.clear();
            for (long number = row.get(0); more && row.get(0) == number; more = row.next()) {
                bodies.add(Pair.first(row.get(1)));
                if ((row.get(2) & 1) != 0) {
                    trackOf.put(Pair.first(row.get(1)), Pair.second(row.get(1)));
                }
            }
            each.accept(new Frame(tick, bodies, trackOf));
        }
    }

    @Override
    public void close() {
        rows.close();
    }
}
