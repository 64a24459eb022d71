package org.footfall.evaluation;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.footfall.math.CellList;
import org.footfall.math.Matching;
import org.footfall.math.Point;
import org.footfall.track.TrackTable;

/**
 * The true and the estimated bodies at one tick, and how alike each two are: 1 in the same place, and 0 from 1 m apart.
 *
 * @param truthRows rows of the true table
 * @param trackRows rows of the estimated table
 * @param likenesses those above 0, by position in the two lists
 */
record Comparison(IntArrayList truthRows, IntArrayList trackRows, List<Likeness> likenesses) {
    /** A likeness of 0.5 is 0.5 m. */
    static final double THRESHOLD = 0.5;

    static final double EPSILON = Math.ulp(1.0);

    record Likeness(int truth, int track, double value) {}

    static Comparison at(long tick, TrackTable truth, TrackTable tracks) {
        int[] truthRows = truth.rowsAt(tick);
        int[] trackRows = tracks.rowsAt(tick);
        CellList cells = new CellList(2);
        tracks.index(trackRows, cells);
        List<Likeness> likenesses = new ArrayList<>();
        for (int i = 0; i < truthRows.length; i++) {
            Point place = new Point(truth.x(truthRows[i]), truth.y(truthRows[i]));
            for (int k = cells.near(place.x(), place.y(), 1) - 1; k >= 0; k--) {
                int j = cells.found(k);
                double value = 1 - place.distance(tracks.x(trackRows[j]), tracks.y(trackRows[j]));
                if (value > 0) {
                    likenesses.add(new Likeness(i, j, value));
                }
            }
        }
        return new Comparison(IntArrayList.from(truthRows), IntArrayList.from(trackRows), likenesses);
    }

    /** The one-to-one matches with the greatest total gain. Those of no gain are not offered. */
    List<Likeness> match(ToDoubleFunction<Likeness> gain) {
        Matching matching = new Matching(truthRows.size(), trackRows.size());
        for (Likeness likeness : likenesses) {
            double value = gain.applyAsDouble(likeness);
            if (value > 0) {
                matching.offer(likeness.truth(), likeness.track(), value);
            }
        }
        int[] matched = matching.solve();
        List<Likeness> matches = new ArrayList<>(matched.length);
        for (Likeness likeness : likenesses) {
            if (matched[likeness.truth()] == likeness.track()) {
                matches.add(likeness);
            }
        }
        return matches;
    }

    /** Without the bodies that no beam hit, and without the tracks that match them, which are not wrong either. */
    Comparison visibleOnly(TrackTable truth) {
        if (IntStream.range(0, truthRows.size()).allMatch(i -> truth.isVisible(truthRows.get(i)))) {
            return this;
        }
        BitSet excused = new BitSet();
        for (Likeness match : match(likeness -> likeness.value() >= THRESHOLD - EPSILON ? likeness.value() : 0)) {
            excused.set(match.track(), !truth.isVisible(truthRows.get(match.truth())));
        }
        IntArrayList keptTruth = new IntArrayList();
        IntArrayList keptTracks = new IntArrayList();
        int[] truthPlace = keep(truthRows, i -> truth.isVisible(truthRows.get(i)), keptTruth);
        int[] trackPlace = keep(trackRows, j -> !excused.get(j), keptTracks);
        List<Likeness> kept = likenesses.stream()
                .map(each -> new Likeness(truthPlace[each.truth()], trackPlace[each.track()], each.value()))
                .filter(each -> each.truth() >= 0 && each.track() >= 0)
                .toList();
        return new Comparison(keptTruth, keptTracks, kept);
    }

    private static int[] keep(IntArrayList rows, IntPredicate wanted, IntArrayList kept) {
        int[] places = new int[rows.size()];
        for (int i = 0; i < places.length; i++) {
            places[i] = wanted.test(i) ? kept.size() : -1;
            if (places[i] >= 0) {
                kept.add(rows.get(i));
            }
        }
        return places;
    }
}
