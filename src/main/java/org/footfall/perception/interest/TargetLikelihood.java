package org.footfall.perception.interest;

import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.Segment;

/**
 * One target as one person has it at one tick: how well each primitive explains the person's velocity and place, and
 * where each would take them. Likelihoods are densities of speed and heading, times the odds of being at that range.
 * Instances are filled again for each person and tick, since new ones would cost more than the arithmetic.
 */
final class TargetLikelihood {
    /** People aim this many metres to either side of a target, and stray by this many radians besides. */
    private static final double AIM = 0.6;

    private static final double STRAYING = 0.24;

    /** Viewers stand up to this far from an exhibit, and ever fewer over the next such stretch. */
    private static final double VIEWING = 1.1;

    /** A film or a large work is viewed from further off, but that is less usual. */
    private static final double FAR_VIEWING = 3.7;

    private static final double FAR_VIEWERS = 0.35;

    private static final double VIEWING_FRINGE = 0.8;
    private static final double FOLLOWING = 1.8;
    private static final double CLOSENESS = 2;
    private static final double CIRCLING = 1;
    private static final double CIRCLING_ERROR = 0.4;

    /** The difference of velocity, in m/s, within which one keeps pace. */
    private static final double KEEPING_PACE = 0.22;

    private static final double AT_A_HALT = 0.12;

    /** Standing about with no interest, against standing at an exhibit. */
    private static final double IDLING = 0.3;

    /** As {@link Targets} numbers it. */
    long target;

    /** The likelihood for each primitive. */
    double approach;

    double proximity;
    double follow;

    /** The place toward which one would walk, and how far the target is. */
    double aimX;

    double aimY;
    double range;
    double vx;
    double vy;
    boolean isDoor;
    boolean moves;
    boolean inSight;

    /** From 0 to 1: how near enough the person is to stop, circle or keep pace. */
    double reached;

    /** How readily people take an interest in such a thing; 1 for an exhibit. */
    double appeal;

    /** No target at all. Its one state counts as an approach. */
    void setNone(Gait gait) {
        target = Targets.NONE;
        approach = gait.wandering + IDLING * gait.standing;
        proximity = 0;
        follow = 0;
        aimX = gait.x;
        aimY = gait.y;
        range = 0;
        vx = 0;
        vy = 0;
        isDoor = false;
        moves = false;
        inSight = false;
        reached = 0;
        appeal = 0;
    }

    /** A door or a fixed exhibit. */
    void setFixed(Gait gait, TargetRoutes.Way route) {
        Segment side = route.place().sides().nearestSide(gait.x, gait.y);
        Point nearest = side.nearest(gait.x, gait.y);
        target = route.place().target();
        range = nearest.distance(gait.x, gait.y);
        vx = 0;
        vy = 0;
        isDoor = route.place().isDoor();
        moves = false;
        inSight = route.inSight();
        appeal = 1;
        reached = isDoor || !inSight ? 0 : Math.max(within(range, VIEWING), FAR_VIEWERS * within(range, FAR_VIEWING));
        Point corner = route.corner();
        double breadth = 0;
        if (corner != null) {
            aimX = corner.x();
            aimY = corner.y();
        } else if (isDoor) {
            double hit = side.rayDistance(gait.x, gait.y, gait.alongX, gait.alongY);
            double toA = gait.turnTo(side.ax(), side.ay());
            double toB = gait.turnTo(side.bx(), side.by());
            Point post = side.at(Math.abs(toA) < Math.abs(toB) ? 0 : 1);
            aimX = hit < Double.POSITIVE_INFINITY ? gait.x + hit * gait.alongX : post.x();
            aimY = hit < Double.POSITIVE_INFINITY ? gait.y + hit * gait.alongY : post.y();
            breadth = Math.abs(Plane.wrap(toA - toB));
        } else {
            aimX = nearest.x();
            aimY = nearest.y();
        }
        approach = approaching(gait, Plane.length(aimX - gait.x, aimY - gait.y), breadth);
        proximity = CLOSENESS * reached * gait.standing;
        follow = reached > 0 ? CLOSENESS * reached * circling(gait, gait.turnTo(nearest.x(), nearest.y())) : 0;
    }

    /** Another track. */
    void setMoving(Gait gait, int id, Gait other, double appeal) {
        target = id;
        aimX = other.x;
        aimY = other.y;
        range = Plane.length(aimX - gait.x, aimY - gait.y);
        vx = other.vx;
        vy = other.vy;
        isDoor = false;
        moves = true;
        inSight = true;
        this.appeal = appeal;
        reached = within(range, FOLLOWING);
        double halted = 1 / (1 + square(square(other.speed * (1 / AT_A_HALT))));
        double slipSquared = square(gait.vx - vx) + square(gait.vy - vy);
        double pacing = (gait.speed + AT_A_HALT)
                / (Plane.TURN * square(KEEPING_PACE) * square(1 + slipSquared * (0.5 / square(KEEPING_PACE))));
        double near = CLOSENESS * reached * (pacing + gait.standing / 2);
        // Strangers often walk alike by chance, so one holds the interest only when nothing else explains the walk.
        double prior = Math.sqrt(appeal);
        approach = prior * approaching(gait, range, 0) * (1 - 0.8 * within(range, FOLLOWING - VIEWING_FRINGE));
        proximity = prior * near * (0.02 + halted);
        follow = prior * near * (1.02 - halted);
    }

    private double approaching(Gait gait, double distance, double breadth) {
        return gait.walking(gait.turnTo(aimX, aimY), square(STRAYING) + square(AIM / (AIM + distance)), breadth);
    }

    private static double circling(Gait gait, double turn) {
        return gait.walking(Math.abs(turn) - Math.PI / 2, square(CIRCLING_ERROR), 0)
                * CIRCLING
                / (1 + square(gait.speed));
    }

    private static double within(double range, double limit) {
        double beyond = Plane.positive(range - limit) * (1 / VIEWING_FRINGE);
        return beyond > 4 ? 0 : 1 / square(1 + beyond * beyond / 2);
    }

    private static double square(double value) {
        return value * value;
    }
}
