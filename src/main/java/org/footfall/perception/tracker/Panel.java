package org.footfall.perception.tracker;

import java.util.Comparator;
import java.util.List;
import org.footfall.math.Point;
import org.footfall.math.Segment;

/** The shape of a door's leaf: a straight line that is longer than a person is wide. */
final class Panel {
    private static final double SHORTEST = 0.6;
    private static final double FLAT = 0.07;

    private Panel() {}

    static boolean fits(List<Point> points) {
        if (points.isEmpty()) {
            return false;
        }
        Point one = farthest(points, points.get(0));
        Segment chord = new Segment(one, farthest(points, one));
        return chord.length() > SHORTEST
                && points.stream().allMatch(point -> chord.distance(point.x(), point.y()) < FLAT);
    }

    private static Point farthest(List<Point> points, Point from) {
        return points.stream().max(Comparator.comparingDouble(from::distance)).orElseThrow();
    }
}
