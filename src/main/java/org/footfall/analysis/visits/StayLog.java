package org.footfall.analysis.visits;

import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.LongArrayList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import org.footfall.io.SortedRows;
import org.footfall.track.Pair;

/** Keeps stays on disk until the run ends, since a party is known only when the last of it has left. */
final class StayLog implements AutoCloseable {
    /** The columns are 0, which keeps the order, and the visitor, the exhibit, the start and the end. */
    private final SortedRows rows = new SortedRows(5);

    private final List<String> exhibits = new ArrayList<>();
    /** For the later pieces of a broken track. */
    private final IntIntHashMap visitorOfTrack = new IntIntHashMap();

    private final LongArrayList pairs = new LongArrayList();

    void add(Stay stay) {
        if (!exhibits.contains(stay.exhibit())) {
            exhibits.add(stay.exhibit());
        }
        stay.tracks().stream().skip(1).forEach(track -> visitorOfTrack.put(track, stay.visitor()));
        rows.add(0, stay.visitor(), exhibits.indexOf(stay.exhibit()), stay.start(), stay.end());
    }

    /** Notes that the tracks of a {@link Pair#key} move together. */
    void link(long key) {
        pairs.add(key);
    }

    /** A visitor's party is the group of their first track that is in one, or else their own id. */
    void write(Path folder) {
        IntIntHashMap parties = new IntIntHashMap();
        new TreeMap<>(Pair.groups(Arrays.stream(pairs.toArray()).boxed().toList()))
                .forEach((track, group) -> parties.putIfAbsent(visitorOfTrack.getOrDefault(track, track), group));
        try (StayFile file = new StayFile(folder)) {
            for (SortedRows.Cursor row = rows.read(); row.next(); ) {
                int visitor = (int) row.get(1);
                file.write(
                        new Stay(List.of(visitor), exhibits.get((int) row.get(2)), row.get(3), row.get(4)),
                        parties.getOrDefault(visitor, visitor));
            }
        }
    }

    @Override
    public void close() {
        rows.close();
    }
}
