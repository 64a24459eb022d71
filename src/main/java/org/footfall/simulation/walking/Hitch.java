package org.footfall.simulation.walking;

import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.math.Segment;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * The joint that makes a vehicle and its pusher one body: an arm from the vehicle's axis to the pusher. The vehicle
 * cannot go beyond its reach, and neither a wall nor a body can get in between. The pusher sways behind the handle, or takes whichever end is
 * nearer where the vehicle cannot turn round.
 */
final class Hitch {
    private static final Sway ALONG = Sway.of(0.04, 2, Ticks.SECONDS);
    private static final Sway ASIDE = Sway.of(0.14, 1.5, Ticks.SECONDS);

    /** Metres a second of correction for each metre from the handle. */
    private static final double GRIP = 3;

    private static final double TOP_CATCH_UP = 0.8;

    /** How much longer than usual the arm can be. */
    private static final double STRETCH = 0.15;

    private static final double THICKNESS = 0.03;

    static final double BERTH = 0.1;

    /** How many radians to the side a pusher who walks ahead may go. */
    private static final double BEND = 1.2;

    final Mover vehicle;
    final Mover pusher;

    /** The usual distance between the two centres. */
    final double length;

    boolean cannotTurn;

    /** Where a pusher who walks ahead leads the vehicle; with none, straight on. */
    @Nullable
    Point ahead;

    private double along;
    private double aside;

    Hitch(Mover vehicle, Mover pusher, RandomStream dice) {
        this.vehicle = vehicle;
        this.pusher = pusher;
        vehicle.hitch = this;
        pusher.hitch = this;
        length = vehicle.reach + pusher.reach + dice.between(0.02, 0.15);
    }

    Point behind(double back, double left) {
        return vehicle.position()
                .plus(
                        -back * vehicle.headingX - left * vehicle.headingY,
                        -back * vehicle.headingY + left * vehicle.headingX);
    }

    Segment arm() {
        return new Segment(vehicle.axis().nearest(pusher.x, pusher.y), pusher.position());
    }

    private double armLength() {
        return length - vehicle.halfAxis();
    }

    /** Adds the joint's limits to those on a step of either. */
    void limit(Mover mover, Surroundings around, Contacts contacts) {
        Segment arm = arm();
        if (mover.vehicle) {
            double nx = (arm.ax() - pusher.x) / arm.length();
            double ny = (arm.ay() - pusher.y) / arm.length();
            // The pusher is taken to go on as before.
            double most = (armLength() + STRETCH - arm.length()) * Ticks.PER_SECOND
                    + Plane.positive(nx * pusher.vx + ny * pusher.vy);
            if (most < Math.max(mover.helm.wanted, 1)) {
                contacts.put(nx, ny, lever(mover, arm, nx, ny), most, 0, 0);
            }
        }
        for (int k = 0; k < around.wallCount; k++) {
            if (!around.walls.isDoor(around.wall[k])) {
                keepOff(mover, arm, around.walls.get(around.wall[k]), 0, contacts);
            }
        }
        for (int k = 0; k < around.count; k++) {
            if (around.body(k).hitch != this) {
                keepOff(mover, arm, around.axis(k), around.radius(k), contacts);
            }
        }
    }

    private void keepOff(Mover mover, Segment arm, Segment axis, double radius, Contacts contacts) {
        Segment link = arm.linkTo(axis);
        double length = link.length() + 1e-12;
        double gap = length - radius - THICKNESS;
        double share = arm.nearestShare(link.ax(), link.ay());
        if (gap < STRETCH && share > 0.01 && share < 0.99) {
            double nx = (link.bx() - link.ax()) / length;
            double ny = (link.by() - link.ay()) / length;
            contacts.put(nx, ny, lever(mover, arm, nx, ny), gap / 2 * Ticks.PER_SECOND, 0.5, 0);
        }
    }

    /** A pusher keeps off a wall's end unless the vehicle pulls, and so enters no gap that is too tight to come back through. */
    double berth(Mover mover, Segment wall) {
        boolean atEnd = wall.nearestShare(mover.x, mover.y) % 1 == 0;
        return mover == pusher && atEnd && arm().length() < armLength() + STRETCH / 2 ? BERTH : 0;
    }

    /** How fast a body's end of the arm goes along a direction when the body turns. */
    private static double lever(Mover mover, Segment arm, double nx, double ny) {
        return mover.vehicle ? ny * (arm.ax() - mover.x) - nx * (arm.ay() - mover.y) : 0;
    }

    /** Sets the pusher's wish once the vehicle has planned its step. */
    void holdOn() {
        long bits = pusher.helm.randomBits();
        along = ALONG.next(along, (int) bits);
        aside = ASIDE.next(aside, (int) (bits >> 32));
        pusher.helm.facing = Plane.bearing(vehicle.x - pusher.x, vehicle.y - pusher.y);
        Point place = place();
        double distance = place.distance(pusher.x, pusher.y);
        double gain = distance < 0.02 ? 0 : Math.min(GRIP, TOP_CATCH_UP / distance);
        pusher.helm.want(vehicle.vx + gain * (place.x() - pusher.x), vehicle.vy + gain * (place.y() - pusher.y));
    }

    private Point place() {
        double before = (pusher.x - vehicle.x) * vehicle.headingX + (pusher.y - vehicle.y) * vehicle.headingY;
        if (cannotTurn && vehicle.helm.wanted > 0 && before * vehicle.gear > 0) {
            Point tip = behind(-vehicle.gear * vehicle.halfAxis(), 0);
            double bend = ahead == null
                    ? 0
                    : vehicle.angleTo(vehicle.gear * (ahead.x() - tip.x()), vehicle.gear * (ahead.y() - tip.y()));
            double direction = vehicle.heading + Plane.clamp(bend, -BEND, BEND);
            double arm = vehicle.gear * armLength();
            return tip.plus(arm * Plane.cos(direction), arm * Plane.sin(direction));
        }
        if (cannotTurn && before > 0) {
            return behind(-length, 0);
        }
        if (before > -vehicle.halfAxis()) {
            double left = (pusher.y - vehicle.y) * vehicle.headingX - (pusher.x - vehicle.x) * vehicle.headingY;
            return behind(0.5 - before, Math.copySign(armLength(), left));
        }
        return vehicle.speed() > 0.3 ? behind(length + Math.abs(along), aside) : behind(length + 0.03, 0);
    }
}
