package org.footfall.evaluation;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.footfall.math.Matching;
import org.footfall.track.Pair;

/** The one-to-one map between true bodies and tracks that explains the most ticks, on which IDF1 rests. */
final class Identity {
    private final Sequence sequence;
    private final LongIntHashMap ticksClose = new LongIntHashMap();

    /** By track, the true body. */
    final Map<Integer, Integer> bodyOf = new HashMap<>();

    int truePositives;

    Identity(Sequence sequence) {
        this.sequence = sequence;
    }

    void add(Comparison at) {
        for (Comparison.Likeness likeness : at.likenesses()) {
            if (likeness.value() >= Comparison.THRESHOLD) {
                ticksClose.addTo(sequence.key(at, likeness), 1);
            }
        }
    }

    void solve() {
        List<Integer> bodies = List.copyOf(sequence.truth.spans().keySet());
        List<Integer> tracks = List.copyOf(sequence.tracks.spans().keySet());
        Matching matching = new Matching(bodies.size(), tracks.size());
        long[] keys = Arrays.stream(ticksClose.keys().toArray()).sorted().toArray();
        for (long key : keys) {
            matching.offer(
                    Collections.binarySearch(bodies, Pair.first(key)),
                    Collections.binarySearch(tracks, Pair.second(key)),
                    ticksClose.get(key));
        }
        int[] matched = matching.solve();
        for (int row = 0; row < matched.length; row++) {
            if (matched[row] != Matching.NONE) {
                bodyOf.put(tracks.get(matched[row]), bodies.get(row));
            }
        }
        for (long key : keys) {
            truePositives += Objects.equals(bodyOf.get(Pair.second(key)), Pair.first(key)) ? ticksClose.get(key) : 0;
        }
    }
}
