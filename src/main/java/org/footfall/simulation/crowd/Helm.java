package org.footfall.simulation.crowd;

import org.footfall.math.Plane;
import org.footfall.math.Point;

/** Turns an aim and a speed into a mover's wish, with the turning and the drifts of somebody who walks. */
final class Helm {
    /** Standard deviation of the drift in direction, in radians. */
    private static final double WANDER = 0.17;

    /** Standard deviation of the drift in speed, as a share of it. */
    private static final double PACE_DRIFT = 0.06;

    private static final int TICKS_OF_MEMORY = 30;

    private final Mover mover;
    private final Sway wander;
    private final Sway pace;
    private final Course course = new Course();
    private double aimX;
    private double aimY;
    private double speed;

    /** The number of strangers near it, beyond a couple, over the last few seconds. */
    double crowding;

    Helm(Mover mover) {
        this.mover = mover;
        wander = new Sway(mover.isVehicle() ? WANDER / 2 : WANDER, 1, mover.dice);
        pace = new Sway(PACE_DRIFT, 2, mover.dice);
    }

    void start(double facing) {
        course.start(facing);
    }

    void steer(Point aim, double wantedSpeed) {
        aimX = aim.x();
        aimY = aim.y();
        speed = wantedSpeed;
        mover.focus = null;
        hold();
    }

    /** Steers for a further tick as it was last told to. */
    void hold() {
        crowding += (Math.max(0, mover.strangersNear - 2) - crowding) * (1.0 / TICKS_OF_MEMORY);
        double toX = aimX - mover.x;
        double toY = aimY - mover.y;
        // A vehicle's turning is limited by its wheels instead.
        double error = course.turnToward(
                Plane.bearing(toX, toY), Plane.length(toX, toY), mover.isVehicle() ? 0 : mover.speed());
        double wanted = speed * (1 + pace.next()) * Math.max(0.2, 1 - error * error / 2);
        double direction = course.direction() + wander.next();
        mover.want(wanted * Plane.cos(direction), wanted * Plane.sin(direction));
    }
}
