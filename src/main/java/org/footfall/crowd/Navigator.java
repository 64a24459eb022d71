package org.footfall.crowd;

import java.util.List;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.route.Corner;
import org.footfall.route.Region;
import org.footfall.site.Walls;
import org.jspecify.annotations.Nullable;

/** Keeps one body on a route: says where to aim now, skips corners that it has no need of, and plans again when lost. */
final class Navigator {
    private static final int TICKS_BETWEEN_REVIEWS = 4;
    private static final double GOAL_DRIFT = 0.5;
    static double LEAST_SWING = Tune.get("LEAST_SWING", 0);
 static double COMFORT = Tune.get("COMFORT", 0.55);
    private static final double AT_CORNER = 0.3;

    private final Walls walls;
    private final Region region;

    /** How much wider than necessary this body takes corners at present. */
    private double swing;

    private @Nullable Point plannedGoal;
    private Point end = new Point(0, 0);
    private List<Corner> corners = List.of();
    private int next;
    private boolean wide;
    private int closely = -1;
    private int ticksToReview;

    Navigator(Walls walls, Region region) {
        this.walls = walls;
        this.region = region;
    }

    /** {@code berth} is how much wider than necessary it would like to take the next corner. */
    Point aim(Point position, Point goal, double berth) {
        if (plannedGoal == null || plannedGoal.distance(goal) > GOAL_DRIFT) {
            plan(position, goal);
            ticksToReview = 0;
        }
        if (--ticksToReview < 0 || (!isOnLastLeg() && position.distance(waypoint(next, wide)) < AT_CORNER)) {
            ticksToReview = TICKS_BETWEEN_REVIEWS;
            swing = isOnLastLeg() ? berth : Math.min(berth, Math.max(LEAST_SWING, position.distance(waypoint(next, false))));
            review(region.nearest(position), goal);
        }
        return isOnLastLeg() ? goal : waypoint(next, wide);
    }

    boolean isOnLastLeg() {
        return next == corners.size();
    }

    /** The length of the rest of the route. */
    double remaining(Point position) {
        double length = 0;
        Point from = position;
        for (int corner = next; corner <= corners.size(); corner++) {
            length += from.distance(waypoint(corner, false));
            from = waypoint(corner, false);
        }
        return length;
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
        if (!isPassable(from, waypoint(next, false))
                && (closely == next || !isPassable(from, waypoint(next, true)))) {
            plan(from, goal);
            skipCorners(from);
        }
        // At the wide point of a corner with no way on from there, the corner must be taken closely.
        closely = !isOnLastLeg() && from.distance(waypoint(next, true)) < AT_CORNER ? next : closely;
        wide = closely != next && isPassable(from, waypoint(next, true));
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
                    : new Segment(from, after).distance(vertex.x(), vertex.y()) >= COMFORT * vertex.distance(corner) && isPassable(from, after);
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
