package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.List;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Walls;
import org.footfall.site.route.Corner;
import org.footfall.site.route.Region;
import org.jspecify.annotations.Nullable;

/** Keeps one body on a route: says where to aim now, skips corners that it has no need of, and plans again when lost. */
final class Navigator {
    private static final int TICKS_BETWEEN_REVIEWS = 4;
    private static final double GOAL_DRIFT = 0.5;
    private static final double LEAST_BERTH = 0.15;
    private static final double MORE_BERTH = 0.45;

    /** A corner is cut only by a line that keeps this share of the wanted berth. */
    private static final double COMFORT = 0.8;

    private static final double GRAZE = 0.8;
    private static final double AT_CORNER = 0.3;

    private final Walls walls;
    private final Region region;

    /** From 0 to 1: how widely this body likes to take corners. */
    final double wideness;

    /** How much wider than necessary this body takes corners at present. */
    private double swing;

    private @Nullable Point plannedGoal;
    private Point end = new Point(0, 0);
    private List<Corner> corners = List.of();
    private int next;
    private boolean wide;

    /** The corner that must be taken closely, if any. */
    private int closely = -1;

    private int ticksToReview;

    /** Whether it was jostled into a gap that routes do not use, and must go back the way that it came. */
    private boolean strayed;

    /** NaN until it has been anywhere. */
    private double safeX = Double.NaN;

    private double safeY;

    Navigator(Walls walls, Region region, double wideness) {
        this.wideness = wideness;
        this.walls = walls;
        this.region = region;
    }

    /** {@code fan} is over how many metres the crowd round it spreads out at a corner. */
    Point aim(Point position, Point goal, double fan) {
        double drift = plannedGoal == null ? Double.POSITIVE_INFINITY : plannedGoal.distance(goal);
        if (drift > GOAL_DRIFT) {
            // A goal that has only drifted keeps its route, as long as the last leg is open.
            if (drift < 2 * GOAL_DRIFT
                    && !isOnLastLeg()
                    && isPassable(waypoint(corners.size() - 1, false), region.nearest(goal))) {
                plannedGoal = goal;
                end = region.nearest(goal);
            } else {
                plan(position, goal);
            }
            ticksToReview = 0;
        }
        if (--ticksToReview < 0 || (!isOnLastLeg() && position.distance(waypoint(next, wide)) < AT_CORNER)) {
            ticksToReview = TICKS_BETWEEN_REVIEWS;
            if (!isOnLastLeg()) {
                Corner corner = corners.get(next);
                double fanned = wideness * Math.min(fan, corner.room());
                swing = Math.min(position.distance(corner.at()), LEAST_BERTH + wideness * MORE_BERTH + fanned);
            }
            // Only near a wall can it leave its region.
            Point from =
                    strayed || walls.near(position.x(), position.y()).length > 0 ? region.nearest(position) : position;
            strayed = !Double.isNaN(safeX) && !from.equals(position) && !walls.opensOut(new Segment(position, from));
            if (!strayed) {
                safeX = from.x();
                safeY = from.y();
                review(from, goal);
            }
        }
        if (strayed) {
            return new Point(safeX, safeY);
        }
        return isOnLastLeg() ? goal : waypoint(next, wide);
    }

    /** Counts ticks on which it is asked for no aim. */
    void skip(int ticks) {
        ticksToReview -= ticks;
    }

    boolean isOnLastLeg() {
        return next == corners.size();
    }

    /** The length of the rest of the route. */
    double remaining(Point position) {
        double length = 0;
        if (plannedGoal == null) {
            return Double.POSITIVE_INFINITY;
        }
        Point from = position;
        for (int corner = next; corner <= corners.size(); corner++) {
            length += from.distance(waypoint(corner, false));
            from = waypoint(corner, false);
        }
        return length;
    }

    /** The start of the rest of the route. */
    List<Point> ahead(Point position, double length) {
        List<Point> stops = new ArrayList<>(List.of(position));
        double left = length;
        for (int corner = next; corner <= corners.size() && left > 0; corner++) {
            Point from = stops.get(stops.size() - 1);
            Point to = waypoint(corner, true);
            stops.add(from.distance(to) > left ? from.toward(to, left / from.distance(to)) : to);
            left -= from.distance(to);
        }
        return stops;
    }

    Point pointAhead(Point position, double length) {
        List<Point> stops = ahead(position, length);
        return stops.get(stops.size() - 1);
    }

    private void plan(Point position, Point goal) {
        plannedGoal = goal;
        end = region.nearest(goal);
        corners = region.route(position, end);
        next = 0;
        closely = -1;
    }

    private void review(Point from, Point goal) {
        skipCorners(from);
        // A way that was open is not given up for a graze, or a body in a tight spot would turn back and forth.
        boolean open = walls.isPassable(new Segment(from, waypoint(next, false)), GRAZE * region.radius());
        if (!open && (closely == next || !isPassable(from, waypoint(next, true)))) {
            plan(from, goal);
            skipCorners(from);
        }
        // At the wide point of a corner with no way on from there, the corner must be taken closely.
        closely = !isOnLastLeg() && from.distance(waypoint(next, true)) < AT_CORNER ? next : closely;
        wide = !isOnLastLeg() && closely != next && isPassable(from, waypoint(next, true));
    }

    private void skipCorners(Point from) {
        while (!isOnLastLeg()) {
            Point vertex = waypoint(next, false);
            Point corner = waypoint(next, true);
            Point after = waypoint(next + 1, true);
            boolean reached = from.distance(corner) < AT_CORNER
                    || from.distance(vertex) < AT_CORNER
                    || from.distance(after) < corner.distance(after);
            boolean open = reached
                    ? isPassable(from, after) || isPassable(from, waypoint(next + 1, false))
                    : new Segment(from, after).distance(vertex.x(), vertex.y()) >= COMFORT * vertex.distance(corner)
                            && isPassable(from, after);
            if (!open) {
                return;
            }
            next++;
        }
    }

    private Point waypoint(int corner, boolean widened) {
        return corner == corners.size() ? end : corners.get(corner).widened(widened ? swing : 0);
    }

    private boolean isPassable(Point from, Point to) {
        return walls.isPassable(new Segment(from, to), region.radius());
    }
}
