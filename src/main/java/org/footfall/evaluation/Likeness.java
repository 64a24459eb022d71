package org.footfall.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.footfall.math.Matching;
import org.footfall.track.Pair;

/**
 * How alike a true body and a track are in one frame: 1 in the same place, and 0 from 1 m apart.
 *
 * @param truth the body's place in the frame's list
 * @param track the track's place in its list
 * @param key one number for the two ids, which {@link Pair#first} and {@link Pair#second} take apart
 */
record Likeness(int truth, int track, long key, double value) {
    /** A likeness of 0.5 is 0.5 m. */
    static final double THRESHOLD = 0.5;

    static final double EPSILON = Math.ulp(1.0);

    static long key(int body, int track) {
        return ((long) body << 32) | (track & 0xffffffffL);
    }

    boolean isClose() {
        return value >= THRESHOLD - EPSILON;
    }

    /** The one-to-one matches with the greatest total gain. Each body's offers come together, and every gain is above 0. */
    static List<Likeness> match(List<Likeness> offers, ToDoubleFunction<Likeness> gain) {
        int bodies = 0;
        int tracks = 0;
        for (Likeness offer : offers) {
            bodies = Math.max(bodies, offer.truth + 1);
            tracks = Math.max(tracks, offer.track + 1);
        }
        List<Likeness> favourites = favourites(offers, gain, bodies);
        if (areApart(favourites, tracks)) {
            return favourites;
        }
        Matching matching = new Matching(bodies, tracks);
        for (Likeness offer : offers) {
            matching.offer(offer.truth, offer.track, gain.applyAsDouble(offer));
        }
        int[] matched = matching.solve();
        List<Likeness> matches = new ArrayList<>(bodies);
        for (Likeness offer : offers) {
            if (matched[offer.truth] == offer.track) {
                matches.add(offer);
            }
        }
        return matches;
    }

    /** Each body's best offer. In most frames they do not compete, and then nothing can be better. */
    private static List<Likeness> favourites(List<Likeness> offers, ToDoubleFunction<Likeness> gain, int bodies) {
        List<Likeness> favourites = new ArrayList<>(bodies);
        for (Likeness offer : offers) {
            int last = favourites.size() - 1;
            if (last < 0 || favourites.get(last).truth != offer.truth) {
                favourites.add(offer);
            } else if (gain.applyAsDouble(offer) >= gain.applyAsDouble(favourites.get(last))) {
                favourites.set(last, offer);
            }
        }
        return favourites;
    }

    private static boolean areApart(List<Likeness> offers, int tracks) {
        boolean[] taken = new boolean[tracks];
        for (Likeness offer : offers) {
            if (taken[offer.track]) {
                return false;
            }
            taken[offer.track] = true;
        }
        return true;
    }
}
