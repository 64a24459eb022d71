package org.footfall.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.footfall.math.CellList;
import org.footfall.math.Plane;
import org.footfall.track.Sample;
import org.footfall.track.Snapshot;

/**
 * The true and the estimated bodies in one frame.
 *
 * @param likenesses those above 0
 */
record Comparison(double time, List<Sample> bodies, List<Sample> tracks, List<Likeness> likenesses) {
    /** A body that borders on this time may or may not have been there, so it counts neither for nor against. */
    static Comparison of(Snapshot truth, Snapshot estimates, CellList cells) {
        List<Sample> bodies = all(truth);
        List<Sample> tracks = all(estimates);
        cells.rebuild(tracks, Sample::x, Sample::y);
        List<Likeness> likenesses = new ArrayList<>(2 * bodies.size());
        for (int i = 0; i < bodies.size(); i++) {
            Sample body = bodies.get(i);
            for (int k = cells.near(body.x(), body.y(), 1) - 1; k >= 0; k--) {
                Sample track = tracks.get(cells.found(k));
                double value = 1 - Plane.length(track.x() - body.x(), track.y() - body.y());
                if (value > 0) {
                    likenesses.add(new Likeness(i, cells.found(k), Likeness.key(body.id(), track.id()), value));
                }
            }
        }
        Comparison all = new Comparison(estimates.time(), bodies, tracks, likenesses);
        return truth.bordering().isEmpty()
                ? all
                : all.only(i -> i < truth.present().size());
    }

    private static List<Sample> all(Snapshot snapshot) {
        List<Sample> all = new ArrayList<>(snapshot.present());
        all.addAll(snapshot.bordering());
        return all;
    }

    /** The likenesses that may be matches. */
    List<Likeness> close() {
        List<Likeness> close = new ArrayList<>(likenesses.size());
        for (Likeness likeness : likenesses) {
            if (likeness.isClose()) {
                close.add(likeness);
            }
        }
        return close;
    }

    Comparison visibleOnly() {
        for (Sample body : bodies) {
            if (!body.visible()) {
                return only(i -> bodies.get(i).visible());
            }
        }
        return this;
    }

    /** Without the other bodies, and without the tracks that match those, which are not wrong either. */
    private Comparison only(IntPredicate counts) {
        boolean[] excused = new boolean[tracks.size()];
        for (Likeness match : Likeness.match(close(), Likeness::value)) {
            excused[match.track()] = !counts.test(match.truth());
        }
        Comparison kept = new Comparison(time, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        int[] bodyPlace = keep(bodies, counts, kept.bodies);
        int[] trackPlace = keep(tracks, j -> !excused[j], kept.tracks);
        for (Likeness each : likenesses) {
            if (bodyPlace[each.truth()] >= 0 && trackPlace[each.track()] >= 0) {
                kept.likenesses.add(
                        new Likeness(bodyPlace[each.truth()], trackPlace[each.track()], each.key(), each.value()));
            }
        }
        return kept;
    }

    private static int[] keep(List<Sample> samples, IntPredicate wanted, List<Sample> kept) {
        int[] places = new int[samples.size()];
        for (int i = 0; i < places.length; i++) {
            places[i] = wanted.test(i) ? kept.size() : -1;
            if (places[i] >= 0) {
                kept.add(samples.get(i));
            }
        }
        return places;
    }
}
