package org.footfall.simulation.crowd;

import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Door;
import org.footfall.site.Walls;
import org.footfall.site.route.Region;
import org.jspecify.annotations.Nullable;

/** Keeps a pusher at the handle, with some sway, and holds the vehicle back when the pusher is held up. */
final class Hitch {
    private static final double SIDEWAYS_DRIFT = 0.14;

    /** Metres a second of correction for each metre from the handle. */
    private static final double GRIP = 3;

    private static final double TOP_CATCH_UP = 0.8;
    private static final double SLACK = 0.3;

    private final Mover vehicle;
    private final Mover pusher;
    private final Region walkable;
    private final Walls walls;
    private final Navigator navigator;
    private final double reach;
    private final Sway along;
    private final Sway aside;
    private @Nullable Egress egress;

    Hitch(Mover vehicle, Mover pusher, Region walkable, Walls walls) {
        this.vehicle = vehicle;
        this.pusher = pusher;
        this.walkable = walkable;
        this.walls = walls;
        vehicle.hitch = pusher;
        pusher.hitch = vehicle;
        navigator = new Navigator(walls, walkable, 0);
        reach = vehicle.halfAxis + vehicle.radius + pusher.radius + pusher.dice.between(0.02, 0.15);
        along = new Sway(0.04, 2, pusher.dice);
        aside = new Sway(SIDEWAYS_DRIFT, 1.5, pusher.dice);
    }

    Mover pusher() {
        return pusher;
    }

    /** The usual distance between the two centres. */
    double reach() {
        return reach;
    }

    void placePusher() {
        pusher.place(behind(reach, 0), vehicle.heading);
    }

    private Point behind(double back, double left) {
        return new Point(
                vehicle.x - back * vehicle.headingX - left * vehicle.headingY,
                vehicle.y - back * vehicle.headingY + left * vehicle.headingX);
    }

    /** Call once the vehicle has its wish. The pusher's is relative to the vehicle's motion. */
    void pull() {
        pusher.exit = vehicle.exit;
        double apart = Plane.length(vehicle.x - pusher.x, vehicle.y - pusher.y);
        Point handle = aim(apart > reach + SLACK && pusher.ticksOutside == 0);
        double distance = handle.distance(pusher.x, pusher.y);
        double gain = distance < 0.02 ? 0 : Math.min(GRIP, TOP_CATCH_UP / distance);
        pusher.want(gain * (handle.x() - pusher.x), gain * (handle.y() - pusher.y));
        double leash = pusher.precedence.isYielding() ? 4 * SLACK : 2 * SLACK;
        double brake = pusher.ticksOutside > 0
                ? 1
                : Plane.clamp((reach + leash - apart) / SLACK, vehicle.ticksOutside > 0 ? 0 : 0.01, 1);
        vehicle.want(brake * vehicle.wantX, brake * vehicle.wantY);
    }

    /** The handle, or the way back to it. */
    private Point aim(boolean parted) {
        Door exit = vehicle.exit;
        if (parted && exit != null && vehicle.ticksOutside > 0) {
            egress = egress != null ? egress : new Egress(pusher, navigator, walkable, exit);
            return egress.aim(exit.line().nearestShare(vehicle.x, vehicle.y), 0);
        }
        if (parted && !walls.isPassable(new Segment(pusher.position(), vehicle.position()), 0.1)) {
            return navigator.aim(pusher.position(), vehicle.position(), 0);
        }
        double ahead = (pusher.x - vehicle.x) * vehicle.headingX + (pusher.y - vehicle.y) * vehicle.headingY;
        if (ahead > -vehicle.halfAxis) {
            double left = (pusher.y - vehicle.y) * vehicle.headingX - (pusher.x - vehicle.x) * vehicle.headingY;
            return behind(0.5 - ahead, Math.copySign(vehicle.radius + pusher.radius + 0.05, left));
        }
        return vehicle.speed() > 0.3 ? behind(reach + Math.abs(along.next()), aside.next()) : behind(reach + 0.03, 0);
    }
}
