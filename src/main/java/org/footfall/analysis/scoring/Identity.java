package org.footfall.analysis.scoring;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.footfall.math.Matching;
import org.footfall.track.Pair;

/**
 * The one-to-one map between true bodies and tracks that explains the most frames, on which IDF1 rests. Only those that
 * were ever close are offered to the matching.
 */
final class Identity {
    private final LongIntHashMap framesClose = new LongIntHashMap();

    /** By track, the true body. */
    final Map<Integer, Integer> bodyOf = new HashMap<>();

    int truePositives;

    void add(FrameComparison at) {
        for (Likeness likeness : at.likenesses()) {
            if (likeness.value() >= Likeness.THRESHOLD) {
                framesClose.addTo(likeness.key(), 1);
            }
        }
    }

    /** Takes all ids, in rising order. */
    void solve(int[] bodies, int[] tracks) {
        Matching matching = new Matching(bodies.length, tracks.length);
        for (long key : Arrays.stream(framesClose.keys().toArray()).sorted().toArray()) {
            matching.offer(
                    Arrays.binarySearch(bodies, Pair.first(key)),
                    Arrays.binarySearch(tracks, Pair.second(key)),
                    framesClose.get(key));
        }
        int[] matched = matching.solve();
        for (int row = 0; row < matched.length; row++) {
            if (matched[row] != Matching.NONE) {
                bodyOf.put(tracks[matched[row]], bodies[row]);
                truePositives += framesClose.get(Likeness.key(bodies[row], tracks[matched[row]]));
            }
        }
    }
}
