package org.footfall.perception.interest;

import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Figure;
import org.footfall.track.Track;

/**
 * One target as one person has it at one tick: how well each primitive explains the person's velocity and place, and
 * where each would take them. Likelihoods are densities of speed and heading, times the odds of being at that range.
 */
final class TargetLikelihood {
    static final int APPROACH = 0;
    static final int PROXIMITY = 1;
    static final int FOLLOW = 2;
    static final int PRIMITIVES = 3;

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

    final String id;
    final double[] likelihood = new double[PRIMITIVES];

    /** The unit direction in which one would walk to it, and how far. */
    final Point way;

    final double range;
    final Point velocity;
    final boolean isDoor;
    final boolean moves;
    final boolean inSight;

    /** From 0 to 1: how near enough the person is to stop, circle or keep pace. */
    final double reached;

    /** How readily people take an interest in such a thing; 1 for an exhibit. */
    final double appeal;

    /** A door or a fixed exhibit. */
    TargetLikelihood(Gait gait, TargetRoutes.Way route) {
        Figure figure = route.place().figure();
        Point nearest = figure.nearest(gait.x, gait.y);
        id = route.place().id();
        range = nearest.distance(gait.x, gait.y);
        velocity = new Point(0, 0);
        isDoor = route.place().isDoor();
        moves = false;
        inSight = route.inSight();
        appeal = 1;
        reached = isDoor || !inSight ? 0 : Math.max(within(range, VIEWING), FAR_VIEWERS * within(range, FAR_VIEWING));
        Point corner = route.corner();
        Point aim = corner != null ? corner : nearest;
        double breadth = 0;
        if (corner == null && isDoor) {
            Segment line = new Segment(figure.corners().get(0), figure.corners().get(1));
            double hit = line.rayDistance(gait.x, gait.y, gait.alongX, gait.alongY);
            aim = hit < Double.POSITIVE_INFINITY
                    ? new Point(gait.x + hit * gait.alongX, gait.y + hit * gait.alongY)
                    : line.at(gait.angleTo(line.at(0)) < gait.angleTo(line.at(1)) ? 0 : 1);
            breadth = Math.abs(Plane.wrap(gait.turnTo(line.at(0)) - gait.turnTo(line.at(1))));
        }
        way = gait.toward(aim);
        likelihood[APPROACH] = approaching(gait, aim, breadth);
        if (reached > 0) {
            double tangent = Math.abs(gait.angleTo(nearest) - Math.PI / 2);
            likelihood[PROXIMITY] = CLOSENESS * reached * gait.standing;
            likelihood[FOLLOW] = CLOSENESS
                    * reached
                    * gait.walking(tangent, CIRCLING_ERROR, 0)
                    * CIRCLING
                    / (1 + gait.speed * gait.speed);
        }
    }

    /** Another track. */
    TargetLikelihood(Gait gait, TrackHistory history, double appeal) {
        Track other = history.now;
        Point at = new Point(other.x(), other.y());
        id = history.name;
        range = at.distance(gait.x, gait.y);
        velocity = new Point(other.vx(), other.vy());
        isDoor = false;
        moves = true;
        inSight = true;
        this.appeal = appeal;
        reached = within(range, FOLLOWING);
        way = gait.toward(at);
        double halted = 1 / (1 + square(square(other.speed() / AT_A_HALT)));
        double slip = Plane.length(gait.vx - other.vx(), gait.vy - other.vy());
        double pacing = (gait.speed + AT_A_HALT)
                / (Plane.TURN * square(KEEPING_PACE))
                / square(1 + square(slip / KEEPING_PACE) / 2);
        double near = CLOSENESS * reached * (pacing + gait.standing / 2);
        // Strangers often walk alike by chance, so one holds the interest only when nothing else explains the walk.
        double prior = Math.sqrt(appeal);
        likelihood[APPROACH] = prior * approaching(gait, at, 0) * (1 - 0.8 * within(range, FOLLOWING - VIEWING_FRINGE));
        likelihood[PROXIMITY] = prior * near * (0.02 + halted);
        likelihood[FOLLOW] = prior * near * (1.02 - halted);
    }

    private static double approaching(Gait gait, Point aim, double breadth) {
        double spread = Plane.length(STRAYING, AIM / (AIM + aim.distance(gait.x, gait.y)));
        return gait.walking(gait.angleTo(aim), spread, breadth);
    }

    private static double within(double range, double limit) {
        double beyond = Math.max(0, range - limit) / VIEWING_FRINGE;
        return beyond > 4 ? 0 : 1 / square(1 + beyond * beyond / 2);
    }

    private static double square(double value) {
        return value * value;
    }
}
