package org.footfall.crowd;

import java.util.List;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.route.Gate;
import org.footfall.route.Region;
import org.footfall.site.Door;
import org.footfall.site.Walls;
import org.jspecify.annotations.Nullable;

/** One of a party who steers: a person on foot, or a vehicle with its pusher, if it has one. */
final class Member {
    static double WANDER = Tune.get("WANDER", 0.17);
    static double FAN = Tune.get("FAN", 1.4);
    static double JAMB = Tune.get("JAMB", 0.5);
    
    static double PACE = Tune.get("PACE", 0.06);
    private static final double BRAKING_TIME = 0.8;
    private static final int TICKS_OF_MEMORY = 30;
    private static final double NEAR_DOOR = 3;

    final Mover mover;
    final Region region;
    final Navigator navigator;
    final @Nullable Hitch hitch;

    /** From 0 to 1: how widely it likes to take corners. */
    private final double wideness;

 

    private final Sway wander;
    private final Sway pace;
    /** The number of strangers near it, beyond a couple, over the last few seconds. */
    private double crowding;

    private Course course = new Course(0);

    Member(Mover mover, @Nullable Hitch hitch, Region region, Walls walls) {
        this.mover = mover;
        this.hitch = hitch;
        this.region = region;
        
        
        wideness = mover.isVehicle() ? 0.7 : mover.dice.uniform();
        
        navigator = new Navigator(walls, region, wideness);
 mover.navigator = navigator;
 wander = new Sway(mover.isVehicle() ? WANDER / 2 : WANDER, 1, mover.dice);
        pace = new Sway(PACE, 2, mover.dice);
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
        Point aim = navigator.aim(mover.position(), goal, FAN * crowding);
        steer(
                aim,
                navigator.isOnLastLeg()
                        ? Math.min(speed, 0.15 + goal.distance(mover.x, mover.y) / BRAKING_TIME)
                        : speed);
    }

    /** Heads out through a door, at a share of its line unless another part is nearer in the end. */
    void leaveBy(Door door, double wantedShare, double speed) {
        Gate gate = region.gate(door).orElseThrow();
        double depth = door.depth(mover.x, mover.y);
        double nearest = gate.nearestShare(mover.x, mover.y);
        double beside = door.inside(nearest, depth).distance(mover.x, mover.y);
        double fan = wideness * Math.min((gate.to() - gate.from()) / 2, FAN * crowding / door.line().length());
        double share = Plane.clamp(wantedShare, gate.from() + fan, gate.to() - fan);
        double distance = Plane.length(depth, beside);
        boolean inDoorway = mover.ticksOutside > 0 || (distance < gate.depth() + 0.1 && depth > -0.5);
        Point aim = inDoorway ? mover.position() : navigator.aim(mover.position(), gate.threshold(share), FAN * crowding);
        if (inDoorway || (navigator.isOnLastLeg() && distance < NEAR_DOOR && isOpen(gate.threshold(nearest)))) {
            mover.exit = door;
            double margin = Math.min(JAMB, 0.3 / (gate.door().line().length() * (gate.to() - gate.from())));
            double inner = Plane.clamp(nearest, gate.share(margin), gate.share(1 - margin));
            double lineUp = mover.ticksOutside > 0 ? 0 : Math.min(1, beside / 0.2);
            double through = Math.min(depth, 1) - 1;
            aim = door.inside(inner, through + lineUp * (gate.depth() + 2 * mover.halfAxis - through));
        }
        steer(aim, speed);
    }

    

    private boolean isOpen(Point threshold) {
        return region.isStraight(mover.position(), threshold);
    }

    private void steer(Point aim, double speed) {
        crowding += (Math.max(0, mover.strangersNear - 2) - crowding) / TICKS_OF_MEMORY;
        double bearing = FastMath.atan2(aim.y() - mover.y, aim.x() - mover.x);
        // A vehicle's turning is limited by its wheels instead.
        double error =
                course.turnToward(bearing, aim.distance(mover.x, mover.y), mover.isVehicle() ? 0 : mover.speed());
        double wanted = speed * (1 + pace.next()) * Math.max(0.2, 1 - error * error / 2);
        double direction = course.direction() + wander.next();
        mover.want(wanted * FastMath.cos(direction), wanted * FastMath.sin(direction));
        mover.focus = null;
    }
}
