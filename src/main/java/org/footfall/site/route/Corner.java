package org.footfall.site.route;

import org.footfall.math.Point;

/**
 * A point at which a shortest route bends.
 *
 * @param outX with {@code outY}, the unit direction away from the wall that it rounds
 * @param room how far one can swing out that way before another wall is nearer
 */
public record Corner(Point at, double outX, double outY, double room) {
    /** The same bend, taken up to {@code swing} metres wider. */
    public Point widened(double swing) {
        double shift = Math.min(swing, room);
        return at.plus(outX * shift, outY * shift);
    }
}
