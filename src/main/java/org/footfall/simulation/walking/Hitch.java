package org.footfall.simulation.walking;

import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.site.Door;
import org.footfall.site.Walls;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * The joint between a vehicle and its pusher. The pusher keeps to the handle, with some sway, and walks ahead when the
 * vehicle goes backward. The vehicle waits for a pusher who is held up.
 */
final class Hitch {
    private static final Sway ALONG = Sway.of(0.04, 2, Ticks.SECONDS);
    private static final Sway ASIDE = Sway.of(0.14, 1.5, Ticks.SECONDS);

    /** Metres a second of correction for each metre from the handle. */
    private static final double GRIP = 3;

    private static final double TOP_CATCH_UP = 0.8;
    private static final double SLACK = 0.3;
    private static final int REVIEWS_OF_AN_ERRAND = 8;

    /** A vehicle whose pusher cannot get back to it for so long is moved on by others. */
    private static final int REVIEWS_TO_FETCH = 24;

    final Mover vehicle;
    final Mover pusher;

    /** The usual distance between the two centres. */
    final double length;

    /** Whether the vehicle cannot turn round, so that a pusher who is ahead of it stays ahead. */
    boolean mayLead;

    private final Navigator navigator;
    private final Walls walls;
    private @Nullable Point errand;
    private int reviewsLeft;
    private boolean parted;
    private int reviewsParted;
    private double along;
    private double aside;

    Hitch(Mover vehicle, Mover pusher, Navigator navigator, Walls walls, RandomStream dice) {
        this.vehicle = vehicle;
        this.pusher = pusher;
        this.navigator = navigator;
        this.walls = walls;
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

    /** Has the pusher walk toward a place for some seconds. */
    void letGo(Point toward) {
        if (apart() < length + 2 * SLACK) {
            errand = toward;
            reviewsLeft = REVIEWS_OF_AN_ERRAND;
        }
    }

    /** A pusher who has lost the handle walks back to the vehicle, or out after it. */
    void review(@Nullable Door exit) {
        pusher.exit = pusher.ticksOutside > 0 ? pusher.exit : vehicle.exit;
        errand = --reviewsLeft > 0 ? errand : null;
        parted = errand != null
                || vehicle.gone
                || pusher.gone
                || apart() > length + SLACK
                || !vehicle.sees(pusher, walls);
        reviewsParted = parted ? reviewsParted + 1 : 0;
        if (parted && reviewsParted % REVIEWS_TO_FETCH == 0 && vehicle.member().isBound()) {
            // Whoever stands between the two may be unable to go back, so the pusher goes on ahead for a while.
            errand = vehicle.member().navigator.goal();
            reviewsLeft = REVIEWS_OF_AN_ERRAND;
        }

        if (parted
                && exit != null
                && (vehicle.ticksOutside + pusher.ticksOutside > 0
                        || ((reviewsParted > 2 * REVIEWS_TO_FETCH
                                        || (errand != null && exit.depth(errand.x(), errand.y()) < 0))
                                && exit.line().distance(pusher.x, pusher.y) < 1))) {
            Egress egress = new Egress(pusher, navigator, exit, exit.line().nearestShare(vehicle.x, vehicle.y));
            pusher.helm.steer(pusher, egress.aim(0), TOP_CATCH_UP, false);
        } else if (parted) {
            navigator.head(pusher.position(), errand != null ? errand : vehicle.position());
            pusher.helm.steer(pusher, navigator.aim(pusher, 0), TOP_CATCH_UP, false);
        } else {
            pusher.helm.speed = 0;
        }
    }

    /** The share of its speed that the pusher lets the vehicle have. */
    double slack() {
        return vehicle.ticksOutside + pusher.ticksOutside > 0 || isAhead()
                ? 1
                : Plane.clamp((length + 2 * SLACK - apart()) / SLACK, reviewsParted > REVIEWS_TO_FETCH ? 0.4 : 0, 1);
    }

    /** Sets the pusher's wish once the vehicle has planned its step, unless the two have been parted. */
    boolean holdOn() {
        if (parted) {
            return false;
        }
        long bits = pusher.helm.randomBits();
        along = ALONG.next(along, (int) bits);
        aside = ASIDE.next(aside, (int) (bits >> 32));
        pusher.helm.facing = Plane.bearing(vehicle.x - pusher.x, vehicle.y - pusher.y);
        Point place = place();
        double distance = place.distance(pusher.x, pusher.y);
        double gain = distance < 0.02 ? 0 : Math.min(GRIP, TOP_CATCH_UP / distance);
        pusher.helm.want(vehicle.vx + gain * (place.x() - pusher.x), vehicle.vy + gain * (place.y() - pusher.y));
        return true;
    }

    private Point place() {
        if (mayLead && isAhead()) {
            return vehicle.position().plus((length + 0.1) * vehicle.helm.alongX, (length + 0.1) * vehicle.helm.alongY);
        }
        double ahead = (pusher.x - vehicle.x) * vehicle.headingX + (pusher.y - vehicle.y) * vehicle.headingY;
        if (ahead > -vehicle.halfAxis()) {
            double left = (pusher.y - vehicle.y) * vehicle.headingX - (pusher.x - vehicle.x) * vehicle.headingY;
            return behind(0.5 - ahead, Math.copySign(vehicle.radius + pusher.reach + 0.05, left));
        }
        return vehicle.speed() > 0.3 ? behind(length + Math.abs(along), aside) : behind(length + 0.03, 0);
    }

    private boolean isAhead() {
        return vehicle.helm.wanted > 0
                && (pusher.x - vehicle.x) * vehicle.helm.alongX + (pusher.y - vehicle.y) * vehicle.helm.alongY
                        > (vehicle.gear < 0 ? 0 : 0.6 * apart());
    }

    private double apart() {
        return Plane.length(vehicle.x - pusher.x, vehicle.y - pusher.y);
    }
}
