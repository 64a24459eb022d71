package org.footfall.perception.interest;

import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.track.Track;

/** How one person moves at one tick, and how likely that is for somebody who stands or walks. */
final class Gait {
    /** A tracked velocity is off by about this many m/s, so a slow walker's heading says little. */
    private static final double VELOCITY_ERROR = 0.07;

    /** Below this speed hardly anybody is walking. */
    private static final double SLOWEST = 0.18;

    /** The density of a walker's speed, which is about even up to a brisk pace. */
    private static final double ANY_SPEED = 0.65;

    /** The shares of their time for which walkers are held up, and dodge. */
    private static final double HELD_UP = 0.03;

    private static final double DODGING = 0.06;

    /** The share of their time for which those who stand shuffle about. */
    private static final double SHUFFLING = 0.1;

    final double x;
    final double y;
    final double vx;
    final double vy;
    final double speed;
    final double alongX;
    final double alongY;

    /** The likelihood for somebody who stands, and for somebody who walks nowhere in particular. */
    final double standing;

    final double wandering;

    private final double headingVariance;

    Gait(Track track) {
        x = track.x();
        y = track.y();
        vx = track.vx();
        vy = track.vy();
        speed = track.speed();
        alongX = speed > 0 ? vx / speed : 1;
        alongY = speed > 0 ? vy / speed : 0;
        standing = (slow(VELOCITY_ERROR) + SHUFFLING * slow(SLOWEST)) / Plane.TURN;
        double brisk = speed * speed / (SLOWEST * SLOWEST);
        wandering = ANY_SPEED * brisk / (1 + brisk) / Plane.TURN;
        double headingError = VELOCITY_ERROR / (speed + 0.01);
        headingVariance = headingError * headingError;
    }

    private double slow(double mean) {
        return FastMath.exp(-Math.min(speed, 2) / mean) / mean;
    }

    /**
     * The likelihood for a walker whose heading is off by an angle from a target that subtends {@code breadth}. Walkers'
     * own headings stray with some variance.
     */
    double walking(double error, double straying, double breadth) {
        double variance = Math.min(Math.PI * Math.PI, straying + headingVariance);
        double root = 4 * variance / (4 * variance + error * error);
        double heading = root * root * Math.sqrt(root) / Math.min(Plane.TURN, breadth + 2.7 * Math.sqrt(variance));
        return wandering * (Plane.TURN * heading + DODGING) + HELD_UP * standing;
    }

    /** The angle from its heading to a place, anticlockwise. */
    double turnTo(double toX, double toY) {
        double dx = toX - x;
        double dy = toY - y;
        return Plane.bearing(alongX * dx + alongY * dy, alongX * dy - alongY * dx);
    }

    /** The unit direction to a place. */
    Point toward(double toX, double toY) {
        double distance = Plane.length(toX - x, toY - y);
        return distance == 0 ? new Point(alongX, alongY) : new Point((toX - x) / distance, (toY - y) / distance);
    }
}
