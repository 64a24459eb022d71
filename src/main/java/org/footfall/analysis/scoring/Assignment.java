package org.footfall.analysis.scoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.footfall.math.Matching;

/**
 * The one-to-one matches in a frame that have the greatest total gain. In most frames each body can have its best offer,
 * or each track can. Nothing is then better, and no search is needed. One instance serves frame after frame.
 */
final class Assignment {
    private int[] bodyOf = new int[16];
    private int[] trackOf = new int[16];
    private double[] gains = new double[16];
    private int offers;
    private int bodies;
    private int tracks;

    /** The track of each body. */
    private int[] matched = new int[0];

    void clear() {
        offers = 0;
        bodies = 0;
        tracks = 0;
    }

    /** Takes places in the frame, and a gain above 0. */
    void offer(int body, int track, double gain) {
        if (offers == gains.length) {
            bodyOf = Arrays.copyOf(bodyOf, 2 * offers);
            trackOf = Arrays.copyOf(trackOf, 2 * offers);
            gains = Arrays.copyOf(gains, 2 * offers);
        }
        bodyOf[offers] = body;
        trackOf[offers] = track;
        gains[offers++] = gain;
        bodies = Math.max(bodies, body + 1);
        tracks = Math.max(tracks, track + 1);
    }

    void solve() {
        if (!takeFavourites(bodyOf, bodies) && !takeFavourites(trackOf, tracks)) {
            search();
        }
    }

    /** Of the offers as they were made, counted from 0. */
    boolean isTaken(int offer) {
        return matched[bodyOf[offer]] == trackOf[offer];
    }

    /** The matches among those that are within the threshold. */
    List<Likeness> amongClose(List<Likeness> likenesses, ToDoubleFunction<Likeness> gain) {
        clear();
        for (Likeness likeness : likenesses) {
            if (likeness.isClose()) {
                offer(likeness.truth(), likeness.track(), gain.applyAsDouble(likeness));
            }
        }
        solve();
        List<Likeness> matches = new ArrayList<>(bodies);
        int offer = 0;
        for (Likeness likeness : likenesses) {
            if (likeness.isClose() && isTaken(offer++)) {
                matches.add(likeness);
            }
        }
        return matches;
    }

    /** Says whether everybody on one side can have their best offer. */
    private boolean takeFavourites(int[] chooser, int choosers) {
        int[] best = unmatched(choosers);
        for (int k = 0; k < offers; k++) {
            if (best[chooser[k]] == Matching.NONE || gains[k] >= gains[best[chooser[k]]]) {
                best[chooser[k]] = k;
            }
        }
        matched = unmatched(bodies);
        boolean[] taken = new boolean[tracks];
        for (int k : best) {
            if (k != Matching.NONE) {
                if (matched[bodyOf[k]] != Matching.NONE || taken[trackOf[k]]) {
                    return false;
                }
                matched[bodyOf[k]] = trackOf[k];
                taken[trackOf[k]] = true;
            }
        }
        return true;
    }

    private static int[] unmatched(int size) {
        int[] places = new int[size];
        Arrays.fill(places, Matching.NONE);
        return places;
    }

    private void search() {
        Matching matching = new Matching(bodies, tracks);
        for (int k = 0; k < offers; k++) {
            matching.offer(bodyOf[k], trackOf[k], gains[k]);
        }
        matched = matching.solve();
    }
}
