package org.footfall.perception.interest;

import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Figure;

/** The sides of a target, made once for the many times that they are asked about. */
final class Sides {
    private final Segment[] sides;

    Sides(Figure figure) {
        sides = figure.sides().toArray(Segment[]::new);
    }

    Sides(double x, double y) {
        sides = new Segment[] {new Segment(x, y, x, y)};
    }

    Segment nearestSide(double x, double y) {
        Segment best = sides[0];
        double least = sides.length == 1 ? 0 : best.distance(x, y);
        for (int k = 1; k < sides.length; k++) {
            double distance = sides[k].distance(x, y);
            if (distance < least) {
                best = sides[k];
                least = distance;
            }
        }
        return best;
    }

    /** The point of the outline that lies most nearly in a unit direction. */
    Point mostAhead(double x, double y, double alongX, double alongY) {
        Point best = sides[0].at(0);
        double bestCosine = Double.NEGATIVE_INFINITY;
        for (Segment side : sides) {
            double hit = side.rayDistance(x, y, alongX, alongY);
            if (hit < Double.POSITIVE_INFINITY) {
                return new Point(x + hit * alongX, y + hit * alongY);
            }
            for (int end = 0; end <= 1; end++) {
                Point corner = side.at(end);
                double cosine = ((corner.x() - x) * alongX + (corner.y() - y) * alongY) / corner.distance(x, y);
                if (cosine > bestCosine) {
                    best = corner;
                    bestCosine = cosine;
                }
            }
        }
        return best;
    }
}
