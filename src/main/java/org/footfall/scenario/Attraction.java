package org.footfall.scenario;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.footfall.math.Point;
import org.footfall.site.Figure;
import org.footfall.track.Primitive;
import org.jspecify.annotations.Nullable;

/**
 * How an exhibit acts on visitors.
 *
 * @param strength the chance that a fresh party which sees it goes to it
 * @param dwell mean seconds that a party stays
 * @param induces the primitives that it can bring about
 * @param behaviour what visitors do at it, in place of what it induces
 */
public record Attraction(
        String id,
        Placement placement,
        Timeline strength,
        double dwell,
        Set<Primitive> induces,
        @Nullable OwnBehaviour behaviour) {
    /** Where an exhibit is. */
    public sealed interface Placement {}

    /**
     * An exhibit that stays put.
     *
     * @param front the places from which it is best viewed, in order round it
     * @param back those of the second row
     * @param distance of the first row from it
     * @param capacity how many people can view it at once
     */
    public record Fixed(Figure figure, List<Point> front, List<Point> back, double distance, int capacity)
            implements Placement {
        public Stream<Point> places() {
            return Stream.concat(front.stream(), back.stream());
        }
    }

    /**
     * An exhibit that goes round a path for ever.
     *
     * @param pause seconds at each point of the path
     * @param distance at which visitors keep pace with it
     * @param capacity how many people can keep pace with it at once
     * @param isTour whether its followers all leave it together
     * @param vehicle its body; none for a guide on foot
     */
    public record Moving(
            List<Point> path,
            double speed,
            double pause,
            double distance,
            int capacity,
            boolean isTour,
            @Nullable Vehicle vehicle)
            implements Placement {
        public double routeRadius() {
            return vehicle == null ? Profile.ADULT_RADIUS : vehicle.routeRadius();
        }
    }
}
