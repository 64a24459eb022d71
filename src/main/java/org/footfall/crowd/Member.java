package org.footfall.crowd;

import java.util.List;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.route.Region;
import org.footfall.site.Door;
import org.footfall.site.Walls;
import org.jspecify.annotations.Nullable;

/** One of a party who steers: a person on foot, or a vehicle with its pusher, if it has one. */
final class Member {

    /** Standard deviation of the drift in direction, in radians. */
    private static final double WANDER = 0.17;

    /** Over how many more metres a crowd spreads at a corner, for each stranger who is near. */
    private static final double FAN = 1.4;

    /** Standard deviation of the drift in speed, as a share of it. */
    private static final double PACE_DRIFT = 0.06;

    private static final double BRAKING_TIME = 0.8;
    private static final int TICKS_OF_MEMORY = 30;

    final Mover mover;
    final Region region;
    final Navigator navigator;
    final @Nullable Hitch hitch;

    private final Sway wander;
    private final Sway pace;
    /** The number of strangers near it, beyond a couple, over the last few seconds. */
    private double crowding;

    private @Nullable Egress egress;
    private Course course = new Course(0);

    Member(Mover mover, @Nullable Hitch hitch, Region region, Walls walls) {
        this.mover = mover;
        this.hitch = hitch;
        this.region = region;

        navigator = new Navigator(walls, region, mover.isVehicle() ? 0.7 : mover.dice.uniform());
        mover.navigator = navigator;
        wander = new Sway(mover.isVehicle() ? WANDER / 2 : WANDER, 1, mover.dice);
        pace = new Sway(PACE_DRIFT, 2, mover.dice);
    }

    /** Its bodies, the vehicle before its pusher. */
    List<Mover> movers() {
        return hitch == null ? List.of(mover) : List.of(mover, hitch.pusher());
    }

    /** The body that a companion walks beside. */
    Mover companionable() {
        return hitch == null ? mover : hitch.pusher();
    }

    /** How far its last body's centre, or the tail of its axis, lies behind its position. */
    double tail() {
        return hitch == null ? mover.halfAxis : hitch.reach();
    }

    void place(Point at, double facing) {
        mover.place(at, facing);
        course = new Course(facing);
        if (hitch != null) {
            hitch.placePusher();
        }
    }

    void stand(@Nullable Point focus) {
        mover.want(0, 0);
        mover.focus = focus;
    }

    /** Heads for a goal, and slows down to stop there. */
    void walkTo(Point goal, double speed) {
        egress = null;
        Point aim = navigator.aim(mover.position(), goal, FAN * crowding);
        steer(
                aim,
                navigator.isOnLastLeg()
                        ? Math.min(speed, 0.15 + goal.distance(mover.x, mover.y) / BRAKING_TIME)
                        : speed);
    }

    /** Heads out through a door, at about a share of its line. */
    void leaveBy(Door door, double wantedShare, double speed) {
        if (egress == null) {
            egress = new Egress(mover, navigator, region, door);
        }
        steer(egress.aim(wantedShare, FAN * crowding), speed);
    }

    private void steer(Point aim, double speed) {
        crowding += (Math.max(0, mover.strangersNear - 2) - crowding) / TICKS_OF_MEMORY;
        double bearing = Plane.bearing(aim.x() - mover.x, aim.y() - mover.y);
        // A vehicle's turning is limited by its wheels instead.
        double error =
                course.turnToward(bearing, aim.distance(mover.x, mover.y), mover.isVehicle() ? 0 : mover.speed());
        double wanted = speed * (1 + pace.next()) * Math.max(0.2, 1 - error * error / 2);
        double direction = course.direction() + wander.next();
        mover.want(wanted * Plane.cos(direction), wanted * Plane.sin(direction));
        mover.focus = null;
    }
}
