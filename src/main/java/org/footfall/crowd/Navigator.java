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
    private static final double AT_CORNER = 0.3;

    private final Walls walls;
    private final Region region;

    /** How much wider than necessary this body likes to take corners. */
    private final double swing;

    private @Nullable Point plannedGoal;
    private Point end = new Point(0, 0);
    private List<Corner> corners = List.of();
    private int next;
    private boolean wide;
    private int closely = -1;
    private int ticksToReview;

    Navigator(Walls walls, Region region, double swing) {
        this.walls = walls;
        this.region = region;
        this.swing = swing;
    }

    Point aim(Point position, Point goal) {
        if (plannedGoal == null || plannedGoal.distance(goal) > GOAL_DRIFT) {
            plan(position, goal);
            ticksToReview = 0;
        }
        if (--ticksToReview < 0 || (!isOnLastLeg() && position.distance(waypoint(next, wide)) < AT_CORNER)) {
            ticksToReview = TICKS_BETWEEN_REVIEWS;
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
        if (!isPassable(from, waypoint(next, false), 0)
                && (closely == next || !isPassable(from, waypoint(next, true), 0))) {
            plan(from, goal);
            skipCorners(from);
        }
        // At the wide point of a corner with no way on from there, the corner must be taken closely.
        closely = !isOnLastLeg() && from.distance(waypoint(next, true)) < AT_CORNER ? next : closely;
        wide = closely != next && isPassable(from, waypoint(next, true), 0);
    }

    private void skipCorners(Point from) {
        while (!isOnLastLeg()) {
            Point corner = waypoint(next, true);
            Point after = waypoint(next + 1, true);
            boolean reached = from.distance(corner) < AT_CORNER
                    || from.distance(waypoint(next, false)) < AT_CORNER
                    || from.distance(after) < corner.distance(after);
            boolean open = reached
                    ? isPassable(from, after, 0) || isPassable(from, waypoint(next + 1, false), 0)
                    : isPassable(
                            from, after, 0.8 * Math.min(swing, corners.get(next).room()));
            if (!open) {
                return;
            }
            next++;
        }
    }

    private Point waypoint(int corner, boolean widened) {
        return corner == corners.size() ? end : corners.get(corner).widened(widened ? swing : 0);
    }

    /** Comfort is asked of the middle of the way only, since its ends may well be near a wall. */
    private boolean isPassable(Point from, Point to, double comfort) {
        if (!walls.isPassable(new Segment(from, to), region.radius())) {
            return false;
        }
        double trim = Math.min(0.5, 2 * comfort / from.distance(to));
        return comfort == 0
                || walls.isPassable(
                        new Segment(from, from.toward(to, 1 - trim)), Math.min(1, region.radius() + comfort));
    }
}
