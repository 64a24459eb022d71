package org.footfall.analysis.visits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.footfall.math.Point;
import org.footfall.site.Exhibit;
import org.footfall.site.MovingExhibit;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.Interest;
import org.footfall.track.Track;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/** A site's exhibits by index, fixed ones first: how interest names them, and where they are at the latest frame. */
final class Exhibits {
    static final int NONE = -1;

    private final Site site;
    private final List<String> ids = new ArrayList<>();
    private final Map<String, Integer> fixedByTarget = new HashMap<>();
    private final Map<String, Integer> movingByTarget = new HashMap<>();
    private final STRtree fixed = new STRtree();

    /** Of the moving ones, as far as they have a track. */
    private final @Nullable Point[] positions;

    Exhibits(Site site) {
        this.site = site;
        for (Exhibit exhibit : site.exhibits()) {
            fixed.insert(exhibit.figure().geometry().getEnvelopeInternal(), ids.size());
            fixedByTarget.put(exhibit.id(), ids.size());
            ids.add(exhibit.id());
        }
        site.movingExhibits().forEach(exhibit -> ids.add(exhibit.id()));
        positions = new Point[ids.size()];
    }

    int size() {
        return ids.size();
    }

    String id(int exhibit) {
        return ids.get(exhibit);
    }

    /** Puts the moving ones where their tracks are. */
    void move(Frame frame, Map<Integer, MovingExhibit> byTrack) {
        Arrays.fill(positions, null);
        movingByTarget.clear();
        for (Track track : frame.tracks()) {
            MovingExhibit exhibit = byTrack.get(track.id());
            if (exhibit != null) {
                int index = ids.indexOf(exhibit.id());
                positions[index] = new Point(track.x(), track.y());
                movingByTarget.put(Interest.targetOf(track.id()), index);
            }
        }
    }

    /** The index of the exhibit that a target of interest names, or {@link #NONE}. */
    int named(String target) {
        return (target.startsWith("#") ? movingByTarget : fixedByTarget).getOrDefault(target, NONE);
    }

    private @Nullable Point nearest(int exhibit, Track from) {
        return exhibit < site.exhibits().size()
                ? site.exhibits().get(exhibit).figure().nearest(from.x(), from.y())
                : positions[exhibit];
    }

    /** Infinite for {@link #NONE}, and for a moving one that has no track. */
    double distance(int exhibit, Track from) {
        Point nearest = exhibit == NONE ? null : nearest(exhibit, from);
        return nearest == null ? Double.POSITIVE_INFINITY : nearest.distance(from.x(), from.y());
    }

    /** Adds those that are in sight of a body, within a distance. */
    void addInSight(Track from, double within, BitSet seen) {
        Point eye = new Point(from.x(), from.y());
        IntConsumer look = exhibit -> {
            Point nearest = seen.get(exhibit) ? null : nearest(exhibit, from);
            if (nearest != null
                    && nearest.distance(eye) <= within
                    && site.walls().canSee(eye, nearest)) {
                seen.set(exhibit);
            }
        };
        fixed.query(
                new Envelope(eye.x() - within, eye.x() + within, eye.y() - within, eye.y() + within),
                index -> look.accept((Integer) index));
        IntStream.range(site.exhibits().size(), ids.size()).forEach(look);
    }
}
