package org.footfall.site.route;

import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.site.Door;

/**
 * The stretch of a door through which a body's centre fits, as shares of the way along its line.
 *
 * @param depth how far inside the door the body's region begins
 */
public record Gate(Door door, double from, double to, double depth) {
    /** The share of the door's line that lies a given share of the way across the gate. */
    public double share(double across) {
        return from + (to - from) * across;
    }

    public double nearestShare(double x, double y) {
        return Plane.clamp(door.line().nearestShare(x, y), from, to);
    }

    /** The point of the region in front of the door, at a share of the door's line. */
    public Point threshold(double share) {
        return door.inside(share, depth);
    }
}
