package org.footfall.interest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.footfall.math.CellList;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.Interest;
import org.footfall.track.Kind;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;
import org.jspecify.annotations.Nullable;

/** Gives the leading target of every track at every tick. Carts have no interest of their own. */
public final class InterestEstimator implements TrackSink {
    /** Other tracks are targets within this range, the nearest few of them, so that the cost does not grow with the crowd. */
    private static final double TRACK_RANGE = 8;

    private static final int MOST_TRACKS = 6;
    private static final int TICKS_APART_AT_ENTRY = 20;
    private static final double DISTANCE_AT_ENTRY = 2;

    private record Entry(long tick, Point at, Visitor visitor) {
        boolean cameWith(Entry other) {
            return Math.abs(tick - other.tick) <= TICKS_APART_AT_ENTRY && at.distance(other.at) < DISTANCE_AT_ENTRY;
        }
    }

    private final List<Candidate> fixed;
    private final boolean skipsCompanions;
    private final Consumer<Interest> each;
    private final Map<Integer, Entry> entries = new HashMap<>();

    /** With {@code skipsCompanions}, neither a cart nor somebody who came in with a person is a target for that person. */
    public InterestEstimator(@Nullable Site site, boolean skipsCompanions, Consumer<Interest> each) {
        fixed = site == null ? List.of() : Candidate.of(site);
        this.skipsCompanions = skipsCompanions;
        this.each = each;
    }

    @Override
    public void frame(Frame frame) {
        List<Track> tracks = frame.tracks();
        List<Entry> present = tracks.stream()
                .map(track -> entries.computeIfAbsent(
                        track.id(), id -> new Entry(frame.tick(), new Point(track.x(), track.y()), new Visitor())))
                .toList();
        CellList cells = frame.index(TRACK_RANGE / 4);
        for (int i = 0; i < tracks.size(); i++) {
            Track track = tracks.get(i);
            if (track.kind() != Kind.CART) {
                Entry own = present.get(i);
                List<Candidate> candidates = new ArrayList<>(fixed);
                IntPredicate isTarget = other -> tracks.get(other).id() != track.id()
                        && !(skipsCompanions
                                && (tracks.get(other).kind() == Kind.CART || own.cameWith(present.get(other))));
                nearest(track, tracks, cells, isTarget).forEach(other -> candidates.add(Candidate.of(other)));
                each.accept(own.visitor().update(frame.tick(), track, candidates));
            }
        }
    }

    private static List<Track> nearest(Track track, List<Track> tracks, CellList cells, IntPredicate isTarget) {
        List<Track> near = new ArrayList<>();
        for (double range = TRACK_RANGE / 4; range <= TRACK_RANGE && near.size() < MOST_TRACKS; range *= 2) {
            near.clear();
            for (int k = cells.near(track.x(), track.y(), range) - 1; k >= 0; k--) {
                if (isTarget.test(cells.found(k))) {
                    near.add(tracks.get(cells.found(k)));
                }
            }
        }
        near.sort(Comparator.comparingDouble(other -> Plane.length(other.x() - track.x(), other.y() - track.y())));
        return near.subList(0, Math.min(near.size(), MOST_TRACKS));
    }

    @Override
    public void ended(int id) {
        entries.remove(id);
    }
}
