package org.footfall.scenario;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import org.footfall.math.Point;
import org.footfall.site.Figure;
import org.footfall.site.Walls;
import org.footfall.site.route.Region;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.linearref.LengthIndexedLine;

/** Where people can stand to look at an exhibit: in order round two rings, as far as they are free and have it in sight. */
public record ViewingPlaces(List<Point> front, List<Point> back) {
    /** Two distances from the exhibit, and the least distance from any wall. */
    private record Rings(double inner, double outer, double clearance) {}

    static final double USUAL_DISTANCE = 0.9;
    private static final double SPACING = 0.65;
    private static final double SEARCH_STEP = 0.05;

    static ViewingPlaces around(Figure exhibit, double distance, Walls walls, Collection<Region> reachable) {
        // The later ones are for an exhibit in a corridor or a niche, or behind furniture.
        List<Rings> choices = List.of(
                new Rings(distance, distance + SPACING, 0.5),
                new Rings(distance, distance + SPACING, 0),
                new Rings(0.4, 2.2, 0));
        for (Rings rings : choices) {
            Predicate<Point> usable = place -> reachable.stream().anyMatch(region -> region.contains(place))
                    && walls.clearance(place.x(), place.y()) >= rings.clearance()
                    && walls.canSee(place, exhibit.nearest(place.x(), place.y()));
            ViewingPlaces places =
                    new ViewingPlaces(ring(exhibit, rings.inner(), usable), ring(exhibit, rings.outer(), usable));
            if (!places.front.isEmpty() || !places.back.isEmpty()) {
                return places;
            }
        }
        return new ViewingPlaces(List.of(), List.of());
    }

    /** Whether people in a region can look at an exhibit that states no distance. */
    public static boolean exist(Figure exhibit, Walls walls, Region reachable) {
        ViewingPlaces places = around(exhibit, USUAL_DISTANCE, walls, List.of(reachable));
        return !places.front.isEmpty() || !places.back.isEmpty();
    }

    private static List<Point> ring(Figure exhibit, double distance, Predicate<Point> usable) {
        LengthIndexedLine ring = exhibit.around(distance);
        List<Point> places = new ArrayList<>();
        double along = 0;
        while (along < ring.getEndIndex()) {
            Coordinate at = ring.extractPoint(along);
            Point place = new Point(at.x, at.y);
            boolean free =
                    usable.test(place) && (places.isEmpty() || places.get(0).distance(place) > 0.9 * SPACING);
            if (free) {
                places.add(place);
            }
            along += free ? SPACING : SEARCH_STEP;
        }
        return places;
    }
}
