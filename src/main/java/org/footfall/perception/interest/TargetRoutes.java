package org.footfall.perception.interest;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.footfall.math.Point;
import org.footfall.site.Figure;
import org.footfall.site.Site;
import org.footfall.site.route.FreeSpace;
import org.footfall.site.route.Region;
import org.jspecify.annotations.Nullable;

/** The fixed targets of a site, and the way to each from any place. Ways are worked out once for each small square. */
final class TargetRoutes {
    private static final double CELL = 0.5;
    private static final double BODY_RADIUS = 0.2;

    /** An exhibit farther away than this holds nobody's interest. */
    private static final double FARTHEST = 40;

    private static final int MOST_EXHIBITS = 16;
    private static final int MOST_DOORS = 12;

    /** A corner this near is as good as passed. */
    private static final double PASSED = 0.6;

    /** Squares that are remembered before all are forgotten. */
    private static final int MOST_CELLS = 50_000;

    /** A door or an exhibit. */
    record Place(long target, Figure figure, Sides sides, boolean isDoor) {
        Place(long target, Figure figure, boolean isDoor) {
            this(target, figure, new Sides(figure), isDoor);
        }
    }

    /** {@code corner} is the first one to walk round, if the way is not straight. */
    record Way(Place place, boolean inSight, @Nullable Point corner) {}

    private final @Nullable Site site;
    private final List<Place> exhibits = new ArrayList<>();
    private final List<Place> doors = new ArrayList<>();
    private final LongObjectHashMap<List<Way>> ways = new LongObjectHashMap<>();
    private @Nullable FreeSpace space;

    TargetRoutes(@Nullable Site site, Targets targets) {
        this.site = site;
        if (site != null) {
            site.exhibits()
                    .forEach(exhibit ->
                            exhibits.add(new Place(targets.addFixed(exhibit.id()), exhibit.figure(), false)));
            site.doors().forEach(door -> doors.add(new Place(targets.addFixed(door.id()), door.figure(), true)));
        }
    }

    /** The ways to the nearest targets, among which those in sight come first. */
    List<Way> from(double x, double y) {
        if (site == null) {
            return List.of();
        }
        int column = (int) Math.floor(x / CELL);
        int row = (int) Math.floor(y / CELL);
        long key = ((long) column << 32) | (row & 0xffffffffL);
        List<Way> known = ways.get(key);
        if (known == null) {
            if (ways.size() == MOST_CELLS) {
                ways.clear();
            }
            known = survey(site, new Point((column + 0.5) * CELL, (row + 0.5) * CELL));
            ways.put(key, known);
        }
        return known;
    }

    private List<Way> survey(Site plan, Point middle) {
        space = space == null ? new FreeSpace(plan, BODY_RADIUS) : space;
        Optional<Region> region = space.regions().stream()
                .min(Comparator.comparingDouble(each -> each.nearest(middle).distance(middle)));
        Point eye = region.filter(any -> plan.encloses(middle.x(), middle.y()))
                .map(each -> each.nearest(middle))
                .orElse(middle);
        ToDoubleFunction<Place> distance =
                place -> place.figure.nearest(eye.x(), eye.y()).distance(eye);
        Function<Place, Way> look =
                place -> new Way(place, plan.walls().canSee(eye, place.figure.nearest(eye.x(), eye.y())), null);
        Comparator<Way> byMerit = Comparator.<Way, Boolean>comparing(way -> !way.inSight)
                .thenComparingDouble(way -> distance.applyAsDouble(way.place));
        return Stream.concat(
                        exhibits.stream()
                                .filter(place -> distance.applyAsDouble(place) < FARTHEST)
                                .map(look)
                                .sorted(byMerit)
                                .limit(MOST_EXHIBITS),
                        doors.stream().map(look).sorted(byMerit).limit(MOST_DOORS))
                .map(way -> region.map(each -> roundCorners(way, eye, each)).orElse(way))
                .toList();
    }

    private static Way roundCorners(Way way, Point eye, Region region) {
        Figure figure = way.place.figure;
        Point goal = way.place.isDoor && !way.inSight ? figure.middle() : figure.nearest(eye.x(), eye.y());
        Point corner = region.route(eye, goal).stream()
                .map(each -> each.widened(PASSED / 2))
                .filter(each -> each.distance(eye) > PASSED && each.distance(goal) > PASSED)
                .findFirst()
                .orElse(null);
        return new Way(way.place, way.inSight, corner);
    }
}
