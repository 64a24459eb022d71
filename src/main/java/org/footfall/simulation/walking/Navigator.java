package org.footfall.simulation.walking;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Walls;
import org.footfall.site.route.Corner;
import org.footfall.site.route.FreeSpace;
import org.footfall.site.route.Region;
import org.jspecify.annotations.Nullable;

/** Keeps one body on a route: says where to aim now, skips corners that it has no need of, and plans again when lost. */
final class Navigator {

    private static final double GOAL_DRIFT = 0.5;
    private static final double LEAST_BERTH = 0.15;
    private static final double MORE_BERTH = 0.45;

    /** A corner is cut only by a line that keeps this share of the wanted berth. */
    private static final double COMFORT = 0.8;

    private static final double GRAZE = 0.7;
    private static final double AT_CORNER = 0.3;

    final Walls walls;
    final Region region;

    /** From 0 to 1: how widely this body likes to take corners. */
    final double wideness;

    /** How much wider than necessary this body takes corners at present. */
    private double swing;

    private Point goal = new Point(0, 0);
    private @Nullable Point plannedGoal;
    private Point end = new Point(0, 0);
    private List<Corner> corners = List.of();
    private int next;
    private boolean wide;

    /** The corner that must be taken closely, if any. */
    private int closely = -1;

    /** What a leg of a route costs, once it has gone round a queue. */
    private @Nullable ToDoubleFunction<Segment> cost;

    /** Its last place in its region, and where it has been since if it was jostled through a gap that routes do not use. */
    private final List<Point> trail = new ArrayList<>(1);

    Navigator(Walls walls, Region region, double wideness) {
        this.wideness = wideness;
        this.walls = walls;
        this.region = region;
    }

    /** Sets the goal, and says whether it is a new one. */
    boolean head(Point position, Point to) {
        goal = to;
        double drift = plannedGoal == null ? Double.POSITIVE_INFINITY : plannedGoal.distance(goal);
        if (drift <= GOAL_DRIFT) {
            return false;
        }
        // A goal that has only drifted keeps its route, as long as the last leg is open.
        if (drift < 2 * GOAL_DRIFT
                && !isOnLastLeg()
                && isPassable(waypoint(corners.size() - 1, false), region.nearest(goal))) {
            plannedGoal = goal;
            end = region.nearest(goal);
        } else {
            plan(position, null);
        }
        return true;
    }

    /** {@code fan} is over how many metres the crowd round it spreads out at a corner. */
    Point aim(Mover mover, double fan) {
        Point position = mover.position();
        if (!isOnLastLeg()) {
            Corner corner = corners.get(next);
            double fanned = wideness * Math.min(fan, corner.room());
            swing = Math.min(position.distance(corner.at()), LEAST_BERTH + wideness * MORE_BERTH + fanned);
        }
        Point from = keptToRegion(mover) ? position : region.nearest(position);
        if (!from.equals(position)
                && !trail.isEmpty()
                && trail.get(0).distance(position) > atCorner()
                && !walls.opensOut(new Segment(position, from))) {
            return wayBack(position);
        }
        trail.clear();
        trail.add(from);
        review(from);
        return isOnLastLeg() ? goal : waypoint(next, wide);
    }

    /** A quick test that spares asking the region: it has not come near a wall since it was last known to be in it. */
    private boolean keptToRegion(Mover mover) {
        if (trail.size() != 1) {
            return false;
        }
        double margin = FreeSpace.margin(region.radius());
        Segment step = new Segment(trail.get(0), mover.position());
        return mover.clearance > margin + step.length() || walls.isPassable(step, margin);
    }

    private Point wayBack(Point position) {
        int known = 0;
        while (known < trail.size() - 1
                && !walls.isPassable(new Segment(position, trail.get(known)), GRAZE * region.radius())) {
            known++;
        }
        // No line is passable through a tight gap, so it makes for the place before as soon as it is as near to that.
        while (known > 0
                && trail.get(known - 1).distance(position)
                        < trail.get(known - 1).distance(trail.get(known)) + AT_CORNER) {
            known--;
        }
        trail.subList(known + 1, trail.size()).clear();
        trail.add(position);
        return trail.get(known);
    }

    Point goal() {
        return goal;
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

    /** The points of the rest of the route. */
    List<Point> route(Point position) {
        List<Point> stops = new ArrayList<>();
        stops.add(position);
        for (int corner = next; corner <= corners.size(); corner++) {
            stops.add(waypoint(corner, wide));
        }
        return stops;
    }

    /** Takes the cheapest route to its goal. With no cost, that is the shortest. */
    void plan(Point position, @Nullable ToDoubleFunction<Segment> legCost) {
        cost = legCost;
        plannedGoal = goal;
        end = region.nearest(goal);
        corners = legCost == null ? region.route(position, end) : region.route(position, end, legCost);
        next = 0;
        closely = -1;
    }

    private void review(Point from) {
        skipCorners(from);
        // A way that was open is not given up for a graze, or a body in a tight spot would turn back and forth.
        boolean open = walls.isPassable(new Segment(from, waypoint(next, false)), GRAZE * region.radius());
        if (!open && (closely == next || !isPassable(from, waypoint(next, true)))) {
            plan(from, cost);
            skipCorners(from);
        }
        // At the wide point of a corner with no way on from there, the corner must be taken closely.
        closely = !isOnLastLeg() && from.distance(waypoint(next, true)) < atCorner() ? next : closely;
        wide = !isOnLastLeg() && closely != next && isPassable(from, waypoint(next, true));
    }

    private void skipCorners(Point from) {
        while (!isOnLastLeg()) {
            Point vertex = waypoint(next, false);
            Point corner = waypoint(next, true);
            Point after = waypoint(next + 1, true);
            boolean atCorner = Math.min(from.distance(corner), from.distance(vertex)) < atCorner();
            boolean reached = atCorner || from.distance(after) < corner.distance(after);
            // A body that is at its corner slides along what the next leg grazes.
            boolean open = reached
                    ? (atCorner
                                    && walls.isPassable(
                                            new Segment(from, waypoint(next + 1, false)), GRAZE * region.radius()))
                            || isPassable(from, after)
                            || isPassable(from, waypoint(next + 1, false))
                    : new Segment(from, after).distance(vertex.x(), vertex.y()) >= COMFORT * vertex.distance(corner)
                            && isPassable(from, after);
            if (!open) {
                return;
            }
            next++;
        }
    }

    private double atCorner() {
        return Math.max(AT_CORNER, 1.2 * region.radius());
    }

    private Point waypoint(int corner, boolean widened) {
        return corner == corners.size() ? end : corners.get(corner).widened(widened ? swing : 0);
    }

    private boolean isPassable(Point from, Point to) {
        return walls.isPassable(new Segment(from, to), region.radius());
    }
}
