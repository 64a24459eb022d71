package org.footfall.analysis.scoring;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.Arrays;
import org.footfall.math.Matching;
import org.footfall.track.Pair;

/**
 * The one-to-one map between true bodies and tracks that explains the most frames, on which IDF1 rests. Only those that
 * were ever close are offered to the matching.
 */
final class Identity {
    /** By track, the true body. */
    final IntIntHashMap bodyOf;

    final int truePositives;

    /** Takes the frames in which each body and track were close. */
    static final class Offers {
        private final int[] bodies;
        private final int[] tracks;
        private final Matching matching;

        /** Takes all ids, in rising order. */
        Offers(int[] bodies, int[] tracks) {
            this.bodies = bodies;
            this.tracks = tracks;
            matching = new Matching(bodies.length, tracks.length);
        }

        void add(long ids, int framesClose) {
            if (framesClose > 0) {
                matching.offer(
                        Arrays.binarySearch(bodies, Pair.first(ids)),
                        Arrays.binarySearch(tracks, Pair.second(ids)),
                        framesClose);
            }
        }
    }

    Identity(Offers offers) {
        int[] matched = offers.matching.solve();
        bodyOf = new IntIntHashMap(matched.length);
        for (int row = 0; row < matched.length; row++) {
            if (matched[row] != Matching.NONE) {
                bodyOf.put(offers.tracks[matched[row]], offers.bodies[row]);
            }
        }
        truePositives = (int) offers.matching.totalGain();
    }
}
