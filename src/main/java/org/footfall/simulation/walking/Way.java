package org.footfall.simulation.walking;

import java.util.ArrayList;
import java.util.List;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.Segment;

/** The floor that a body needs in order to follow a route: all points within a radius of its legs. */
record Way(List<Segment> legs, Member owner) {
    private static final double MARGIN = 0.08;
    private static final double SAME_WAY = 1.2;

    private static final double FURTHEST = 40;

    /** A member's next steps, which are more for a vehicle. */
    static Way next(Member member) {
        return of(member, member.route(), 1 + 4 * member.mover.halfAxis());
    }

    static Way whole(Member member, List<Point> route) {
        return of(member, route, FURTHEST);
    }

    /** The first metres of a route, from the pusher on if there is one. */
    static Way of(Member member, List<Point> route, double length) {
        List<Segment> legs = new ArrayList<>();
        legs.add(new Segment(member.companionable().position(), member.position()));
        double left = length;
        for (int k = 1; k < route.size() && left > 0; k++) {
            Segment leg = new Segment(route.get(k - 1), route.get(k));
            legs.add(leg.length() > left ? new Segment(route.get(k - 1), leg.at(left / leg.length())) : leg);
            left -= leg.length();
        }
        return new Way(legs, member);
    }

    Point end() {
        return legs.get(legs.size() - 1).at(1);
    }

    private Point nearest(double x, double y) {
        return nearestLeg(x, y).nearest(x, y);
    }

    private Segment nearestLeg(double x, double y) {
        Segment nearest = legs.get(0);
        double least = Double.POSITIVE_INFINITY;
        for (Segment leg : legs) {
            double distance = leg.distance(x, y);
            nearest = distance < least ? leg : nearest;
            least = Math.min(least, distance);
        }
        return nearest;
    }

    /** Whether a disc lies on it, with no wall between the two. */
    boolean touches(double x, double y, double discRadius) {
        Point nearest = nearest(x, y);
        return nearest.distance(x, y) < owner.mover.side() + MARGIN + discRadius
                && owner.navigator.walls.inSight(new Segment(x, y, nearest.x(), nearest.y()));
    }

    /** Whether any part of a member comes within a margin of it. */
    boolean touches(Member member, double margin) {
        for (Mover mover : member.movers()) {
            for (int end = -1; end <= 1 && mover.isOnFloor(); end += 2) {
                if (touches(mover.x + end * mover.axisX(), mover.y + end * mover.axisY(), mover.radius + margin)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether a body is ahead on it, and steers along it. */
    boolean leads(Mover mover) {
        Segment leg = nearestLeg(mover.x, mover.y);
        double bearing = Plane.bearing(leg.bx() - leg.ax(), leg.by() - leg.ay());
        return !leg.equals(legs.get(0)) && Math.abs(Plane.wrap(mover.helm.course - bearing)) < SAME_WAY;
    }

    /** Whether a body is nearest to where it starts. */
    boolean isBeside(Mover mover) {
        return nearestLeg(mover.x, mover.y).equals(legs.get(0));
    }

    boolean hasPassed(Mover mover) {
        Segment first = legs.get(0);
        return nearest(mover.x, mover.y).distance(first.ax(), first.ay()) < 1e-6;
    }
}
