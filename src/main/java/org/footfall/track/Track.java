package org.footfall.track;

import org.footfall.math.Plane;

/** Where one body is at one tick. */
public record Track(int id, double x, double y, double vx, double vy, Kind kind, Covariance covariance) {
    public double speed() {
        return Plane.length(vx, vy);
    }
}
