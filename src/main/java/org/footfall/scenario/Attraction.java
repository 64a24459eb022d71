package org.footfall.scenario;

import java.util.List;
import org.footfall.math.Point;
import org.footfall.site.Figure;

/**
 * How an exhibit acts on visitors.
 *
 * @param strength the chance that a fresh party which sees it goes to it
 * @param dwell mean seconds that a party stays
 */
public record Attraction(String id, Placement placement, double strength, double dwell) {
    /** Where an exhibit is. */
    public sealed interface Placement {}

    /** An exhibit that stays put, with the places from which it can be viewed. */
    public record Fixed(Figure figure, List<Point> places) implements Placement {}

    /**
     * An exhibit that drives round a path for ever.
     *
     * @param pause seconds at each point of the path
     */
    public record Moving(List<Point> path, double speed, double pause) implements Placement {
        public static final Vehicle BODY = Vehicle.WHEELCHAIR;
    }
}
