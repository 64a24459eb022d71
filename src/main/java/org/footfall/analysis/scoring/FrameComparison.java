package org.footfall.analysis.scoring;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.footfall.math.CellList;
import org.footfall.math.Plane;
import org.footfall.track.Sample;
import org.footfall.track.Snapshot;

/**
 * The true and the estimated bodies in one frame.
 *
 * @param likenesses those above 0
 */
record FrameComparison(double time, List<Sample> bodies, List<Sample> tracks, List<Likeness> likenesses) {
    /** A body that borders on this time may or may not have been there, so it counts neither for nor against. */
    static FrameComparison of(Snapshot truth, Snapshot estimates, CellList cells, Assignment assignment) {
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
        FrameComparison all = new FrameComparison(estimates.time(), bodies, tracks, likenesses);
        return truth.bordering().isEmpty()
                ? all
                : all.only(i -> i < truth.present().size(), assignment);
    }

    private static List<Sample> all(Snapshot snapshot) {
        return snapshot.bordering().isEmpty()
                ? snapshot.present()
                : Stream.concat(snapshot.present().stream(), snapshot.bordering().stream())
                        .toList();
    }

    FrameComparison visibleOnly(Assignment assignment) {
        for (Sample body : bodies) {
            if (!body.visible()) {
                return only(i -> bodies.get(i).visible(), assignment);
            }
        }
        return this;
    }

    /** Without the other bodies, and without the tracks that match those, which are not wrong either. */
    private FrameComparison only(IntPredicate counts, Assignment assignment) {
        boolean[] excused = new boolean[tracks.size()];
        for (Likeness match : assignment.amongClose(likenesses, Likeness::value)) {
            excused[match.track()] = !counts.test(match.truth());
        }
        FrameComparison kept = new FrameComparison(
                time,
                new ArrayList<>(bodies.size()),
                new ArrayList<>(tracks.size()),
                new ArrayList<>(likenesses.size()));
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
