package org.footfall.visits;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.footfall.math.Point;
import org.footfall.site.Exhibit;
import org.footfall.site.MovingExhibit;
import org.footfall.site.Site;
import org.footfall.track.Interest;
import org.footfall.track.InterestTable;
import org.footfall.track.Kind;
import org.footfall.track.TrackTable;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/** The exhibits of a run, fixed ones first, and how interest names them. A moving one is the track that keeps to its path. */
final class Sights {
    private static final double ON_THE_PATH = 0.7;
    private static final double MOSTLY = 0.8;
    /** Somebody who follows a guide keeps to the path too, but not for this long. */
    private static final long TICKS_OF_A_PERFORMER = 1800;

    final List<String> ids = new ArrayList<>();
    private final Site site;
    private final TrackTable tracks;
    private final Map<String, Integer> byTarget = new HashMap<>();
    private final Map<Integer, Integer> performers = new TreeMap<>();
    private final STRtree fixed = new STRtree();

    Sights(Site site, TrackTable tracks, InterestTable interest) {
        this.site = site;
        this.tracks = tracks;
        for (Exhibit exhibit : site.exhibits()) {
            fixed.insert(exhibit.figure().geometry().getEnvelopeInternal(), ids.size());
            byTarget.put(exhibit.id(), ids.size());
            ids.add(exhibit.id());
        }
        site.movingExhibits().forEach(exhibit -> ids.add(exhibit.id()));
        tracks.spans().forEach((id, span) -> {
            if (!site.movingExhibits().isEmpty() && tracks.usualKind(id) != Kind.CART) {
                findPath(id, span, interest);
            }
        });
    }

    private void findPath(int id, TrackTable.Span span, InterestTable interest) {
        boolean uninterested = IntStream.range(span.from(), span.to())
                        .filter(row -> interest.target(row) == null || Interest.NONE.equals(interest.target(row)))
                        .count()
                > MOSTLY * span.size();
        boolean person = tracks.usualKind(id) == Kind.PERSON;
        double best = MOSTLY * span.size();
        for (int k = 0; k < site.movingExhibits().size() && (uninterested || span.size() > TICKS_OF_A_PERFORMER); k++) {
            MovingExhibit exhibit = site.movingExhibits().get(k);
            double along = IntStream.range(span.from(), span.to())
                    .mapToDouble(row ->
                            exhibit.path().nearest(tracks.x(row), tracks.y(row)).distance(tracks.position(row)))
                    .map(off -> off < ON_THE_PATH ? 1 - 0.01 * off : 0)
                    .sum();
            if (along > best && person == (exhibit.kind() == Kind.PERSON)) {
                best = along;
                performers.put(id, site.exhibits().size() + k);
                byTarget.put(Interest.targetOf(id), site.exhibits().size() + k);
            }
        }
    }

    boolean isPerformer(int track) {
        return performers.containsKey(track);
    }

    /** The exhibit's index, or -1. */
    int named(@Nullable String target) {
        return target == null ? -1 : byTarget.getOrDefault(target, -1);
    }

    /** Its point that is nearest to a row's body; null for a moving one that has no track then. */
    @Nullable
    Point nearest(int exhibit, int row) {
        if (exhibit < site.exhibits().size()) {
            return site.exhibits().get(exhibit).figure().nearest(tracks.x(row), tracks.y(row));
        }
        return performers.keySet().stream()
                .filter(id -> Objects.equals(performers.get(id), exhibit))
                .mapToInt(id -> tracks.row(id, tracks.tick(row)))
                .filter(at -> at >= 0)
                .mapToObj(tracks::position)
                .findFirst()
                .orElse(null);
    }

    double distance(int exhibit, int row) {
        Point nearest = nearest(exhibit, row);
        return nearest == null ? Double.POSITIVE_INFINITY : nearest.distance(tracks.x(row), tracks.y(row));
    }

    /** Adds the exhibits that are in sight of a row's body, within a distance. */
    void addInSight(int row, double within, BitSet seen) {
        IntConsumer look = exhibit -> {
            Point nearest = seen.get(exhibit) ? null : nearest(exhibit, row);
            if (nearest != null
                    && nearest.distance(tracks.x(row), tracks.y(row)) <= within
                    && site.walls().canSee(tracks.position(row), nearest)) {
                seen.set(exhibit);
            }
        };
        fixed.query(
                new Envelope(
                        tracks.x(row) - within, tracks.x(row) + within, tracks.y(row) - within, tracks.y(row) + within),
                index -> look.accept((Integer) index));
        IntStream.range(site.exhibits().size(), ids.size()).forEach(look);
    }
}
