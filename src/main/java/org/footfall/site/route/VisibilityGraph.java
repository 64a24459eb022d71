package org.footfall.site.route;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Walls;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;

/**
 * Shortest routes inside a polygon: A* over its reflex vertices. A shortest route leaves every vertex along a tangent,
 * so only tangents are edges. A vertex finds its edges when a search first needs them, which spares large plans.
 */
final class VisibilityGraph {
    static final ToDoubleFunction<Segment> LENGTH = Segment::length;

    private static final double MOST_ROOM = 10;
    private static final double ROOM_STEP = 0.03;
    private static final int LONG_SEARCH = 200;
    private static final int MOST_GOALS = 128;

    /** A reflex corner, with the offsets to its two neighbours, and the unit direction away from its wall. */
    private record Vertex(double x, double y, double beforeX, double beforeY, double afterX, double afterY, Point out) {
        Point at() {
            return new Point(x, y);
        }

        /** Whether its neighbours lie on one side of the line to a place, or within a micrometre of that. */
        boolean isTangent(double toX, double toY) {
            double dx = toX - x;
            double dy = toY - y;
            double one = dx * beforeY - dy * beforeX;
            double two = dx * afterY - dy * afterX;
            return one * two >= 0 || Math.min(one * one, two * two) <= 1e-12 * (dx * dx + dy * dy);
        }
    }

    private record Step(int vertex, @Nullable Step from, double travelled, double estimate)
            implements Comparable<Step> {
        @Override
        public int compareTo(Step other) {
            return Double.compare(estimate, other.estimate);
        }
    }

    private static final Step UNTRIED = new Step(-1, null, 0, 0);

    private final Walls walls;
    private final double radius;
    private final List<Vertex> vertices = new ArrayList<>();
    private final Map<Integer, int[]> edges = new HashMap<>();
    private final Map<Integer, Corner> measured = new HashMap<>();

    /** By goal, the least that is left to go from each vertex. In a maze the straight line is a poor guide. */
    private final Map<Point, double[]> learned = new HashMap<>();

    /** Ways to many goals are often asked for from one place. */
    private @Nullable Point latestStart;

    private final BitSet tried = new BitSet();
    private final BitSet inSight = new BitSet();

    VisibilityGraph(Polygon polygon, Walls walls, double radius) {
        this.walls = walls;
        this.radius = radius;
        addReflexVertices(polygon.getExteriorRing().getCoordinates(), true);
        for (int hole = 0; hole < polygon.getNumInteriorRing(); hole++) {
            addReflexVertices(polygon.getInteriorRingN(hole).getCoordinates(), false);
        }
    }

    private void addReflexVertices(Coordinate[] ring, boolean shell) {
        int count = ring.length - 1;
        int freeSide = Orientation.isCCW(ring) == shell ? 1 : -1;
        for (int i = 0; i < count; i++) {
            Point before = point(ring[(i + count - 1) % count]);
            Point at = point(ring[i]);
            Point after = point(ring[i + 1]);
            if (freeSide * new Segment(before, at).side(after.x(), after.y()) < 0) {
                double alongX = (at.x() - before.x()) / at.distance(before) + (after.x() - at.x()) / at.distance(after);
                double alongY = (at.y() - before.y()) / at.distance(before) + (after.y() - at.y()) / at.distance(after);
                double scale = freeSide / Plane.length(alongX, alongY);
                vertices.add(new Vertex(
                        at.x(),
                        at.y(),
                        before.x() - at.x(),
                        before.y() - at.y(),
                        after.x() - at.x(),
                        after.y() - at.y(),
                        new Point(-alongY * scale, alongX * scale)));
            }
        }
    }

    private static Point point(Coordinate coordinate) {
        return new Point(coordinate.x, coordinate.y);
    }

    private Corner corner(int vertex) {
        Point at = vertices.get(vertex).at();
        double outX = vertices.get(vertex).out().x();
        double outY = vertices.get(vertex).out().y();
        double room = 0;
        double clearance = walls.clearance(at.x(), at.y());
        while (room < MOST_ROOM) {
            double step = ROOM_STEP + room / 8;
            Segment out =
                    new Segment(at.plus(outX * room, outY * room), at.plus(outX * (room + step), outY * (room + step)));
            double wider = walls.clearance(out.bx(), out.by());
            if (wider < Math.min(Walls.REACH, clearance + step / 2) || !walls.isPassable(out, radius)) {
                break;
            }
            clearance = wider;
            room += step;
        }
        return new Corner(at, outX, outY, room);
    }

    /** Empty when the way is straight. */
    List<Corner> cheapest(Point from, Point to, ToDoubleFunction<Segment> cost) {
        double best = isPassable(from, to) ? cost.applyAsDouble(new Segment(from, to)) : Double.POSITIVE_INFINITY;
        if (best <= from.distance(to)) {
            return List.of();
        }
        double[] known = learned.get(to);
        PriorityQueue<Step> open = new PriorityQueue<>();
        if (!from.equals(latestStart)) {
            latestStart = from;
            tried.clear();
        }
        // Whether a first leg is open, and what it costs, is worked out only when it is the most promising.
        for (int vertex = 0; vertex < vertices.size(); vertex++) {
            if (vertices.get(vertex).isTangent(from.x(), from.y()) && (!tried.get(vertex) || inSight.get(vertex))) {
                open.add(
                        step(vertex, UNTRIED, from.distance(vertices.get(vertex).at()), to, known));
            }
        }
        BitSet done = new BitSet();
        double[] least = new double[vertices.size()];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        Step last = null;
        while (!open.isEmpty() && open.element().estimate() < best - 1e-9) {
            Step step = open.remove();
            Point at = vertices.get(step.vertex()).at();
            if (done.get(step.vertex())) {
                continue;
            }
            if (UNTRIED.equals(step.from())) {
                if (isInSight(from, step.vertex())) {
                    open.add(step(step.vertex(), null, cost.applyAsDouble(new Segment(from, at)), to, known));
                }
                continue;
            }
            done.set(step.vertex());
            least[step.vertex()] = step.travelled();
            double whole = isPassable(at, to) ? step.travelled() + cost.applyAsDouble(new Segment(at, to)) : best;
            if (whole < best) {
                best = whole;
                last = step;
                continue;
            }
            for (int next : edges.computeIfAbsent(step.vertex(), this::findEdges)) {
                double travelled = step.travelled()
                        + cost.applyAsDouble(new Segment(at, vertices.get(next).at()));
                if (travelled < least[next] && !done.get(next)) {
                    least[next] = travelled;
                    open.add(step(next, step, travelled, to, known));
                }
            }
        }
        if (last != null && cost.equals(LENGTH)) {
            learn(to, best, done, least);
        }
        return corners(last);
    }

    private boolean isInSight(Point start, int vertex) {
        if (!tried.get(vertex)) {
            tried.set(vertex);
            inSight.set(vertex, isPassable(start, vertices.get(vertex).at()));
        }
        return inSight.get(vertex);
    }

    private Step step(int vertex, @Nullable Step previous, double travelled, Point goal, double @Nullable [] known) {
        double straight = vertices.get(vertex).at().distance(goal);
        return new Step(
                vertex,
                previous,
                travelled,
                travelled + (known == null ? straight : Math.max(straight, known[vertex])));
    }

    /** Adaptive A*: no vertex is nearer to the goal than the route's length less its own distance from the start. */
    private void learn(Point goal, double length, BitSet done, double[] travelled) {
        if (done.cardinality() > LONG_SEARCH) {
            if (learned.size() >= MOST_GOALS && !learned.containsKey(goal)) {
                learned.clear();
            }
            double[] known = learned.computeIfAbsent(goal, any -> new double[vertices.size()]);
            done.stream().forEach(vertex -> known[vertex] = Math.max(known[vertex], length - travelled[vertex]));
        }
    }

    private List<Corner> corners(@Nullable Step last) {
        List<Corner> corners = new ArrayList<>();
        for (Step step = last; step != null; step = step.from()) {
            corners.add(measured.computeIfAbsent(step.vertex(), this::corner));
        }
        Collections.reverse(corners);
        return corners;
    }

    private int[] findEdges(int from) {
        Vertex start = vertices.get(from);
        return IntStream.range(0, vertices.size())
                .filter(index -> {
                    Vertex end = vertices.get(index);
                    return (end.x != start.x || end.y != start.y)
                            && start.isTangent(end.x, end.y)
                            && end.isTangent(start.x, start.y)
                            && isPassable(start.at(), end.at());
                })
                .toArray();
    }

    private boolean isPassable(Point from, Point to) {
        return walls.isPassable(new Segment(from, to), radius);
    }
}
