package org.footfall.perception.interest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.footfall.math.CellList;
import org.footfall.math.Plane;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.Kind;
import org.footfall.track.Outlook;
import org.footfall.track.Track;
import org.jspecify.annotations.Nullable;

/** The paper's method. Any track may be a target. Carts have no interest of their own. */
public final class PaperInterest implements InterestFinder {
    /** Other tracks are targets within this range, the nearest few of them, so that the cost does not grow with the crowd. */
    private static final double TRACK_RANGE = 8;

    private static final int MOST_TRACKS = 6;

    private final List<Candidate> fixed;
    private final boolean detailed;
    private final Consumer<Outlook> each;
    private final Map<Integer, Visitor> visitors = new HashMap<>();

    /** Only {@code detailed} outlooks have the whole distribution. */
    public PaperInterest(@Nullable Site site, boolean detailed, Consumer<Outlook> each) {
        fixed = site == null ? List.of() : Candidate.of(site);
        this.detailed = detailed;
        this.each = each;
    }

    @Override
    public void frame(Frame frame) {
        CellList cells = frame.index(TRACK_RANGE / 4);
        for (Track track : frame.tracks()) {
            if (track.kind() != Kind.CART) {
                List<Candidate> candidates = new ArrayList<>(fixed);
                nearest(track, frame.tracks(), cells).forEach(other -> candidates.add(Candidate.of(other)));
                each.accept(visitors.computeIfAbsent(track.id(), id -> new Visitor())
                        .update(frame.tick(), track, candidates, detailed));
            }
        }
    }

    private static List<Track> nearest(Track track, List<Track> tracks, CellList cells) {
        List<Track> near = new ArrayList<>();
        for (double range = TRACK_RANGE / 4; range <= TRACK_RANGE && near.size() < MOST_TRACKS; range *= 2) {
            near.clear();
            for (int k = cells.near(track.x(), track.y(), range) - 1; k >= 0; k--) {
                if (tracks.get(cells.found(k)).id() != track.id()) {
                    near.add(tracks.get(cells.found(k)));
                }
            }
        }
        near.sort(Comparator.comparingDouble(other -> Plane.length(other.x() - track.x(), other.y() - track.y())));
        return near.subList(0, Math.min(near.size(), MOST_TRACKS));
    }

    @Override
    public void ended(int id) {
        visitors.remove(id);
    }
}
