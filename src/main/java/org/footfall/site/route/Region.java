package org.footfall.site.route;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Door;
import org.footfall.site.Walls;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;

/** A connected part of {@link FreeSpace}: a body can get from any point of it to any other. */
public final class Region {
    private static final double GATE_STEP = 0.01;

    private final Polygon polygon;
    private final Walls walls;
    private final double radius;
    private final IndexedPointInAreaLocator locator;
    private final IndexedFacetDistance edge;
    private final VisibilityGraph graph;
    private final Map<Door, Optional<Gate>> gates = new HashMap<>();

    Region(Polygon polygon, Walls walls, double radius) {
        this.polygon = polygon;
        this.walls = walls;
        this.radius = radius;
        locator = new IndexedPointInAreaLocator(polygon);
        edge = new IndexedFacetDistance(polygon);
        graph = new VisibilityGraph(polygon, walls, radius);
    }

    public double radius() {
        return radius;
    }

    public Geometry geometry() {
        return polygon;
    }

    public boolean contains(Point point) {
        return locator.locate(new Coordinate(point.x(), point.y())) != Location.EXTERIOR;
    }

    /** The point itself, or else the nearest one of the region. */
    public Point nearest(Point point) {
        if (contains(point)) {
            return point;
        }
        Coordinate nearest =
                edge.nearestPoints(polygon.getFactory().createPoint(new Coordinate(point.x(), point.y())))[0];
        return new Point(nearest.x, nearest.y);
    }

    /** Whether the straight way between two points is open, each taken at its {@link #nearest}. */
    public boolean isStraight(Point from, Point to) {
        return walls.isPassable(new Segment(nearest(from), nearest(to)), radius);
    }

    /** The corners on the shortest way between two points, each taken at its {@link #nearest}. */
    public List<Corner> route(Point from, Point to) {
        return graph.cheapest(nearest(from), nearest(to), VisibilityGraph.LENGTH);
    }

    /** The same for the cheapest way, where no leg costs less than its length. */
    public List<Corner> route(Point from, Point to, ToDoubleFunction<Segment> cost) {
        return graph.cheapest(nearest(from), nearest(to), cost);
    }

    /** The widest stretch of a door that can be passed from this region. */
    public Optional<Gate> gate(Door door) {
        return gates.computeIfAbsent(door, this::findGate);
    }

    private Optional<Gate> findGate(Door door) {
        double depth = FreeSpace.margin(radius) + GATE_STEP;
        double length = door.line().length();
        int steps = 2 * (int) Math.ceil(length / GATE_STEP / 2);
        int bestStart = 0;
        int bestCount = 0;
        int count = 0;
        for (int step = 0; step <= steps; step++) {
            double share = (double) step / steps;
            Point onLine = door.inside(share, 0);
            boolean open = walls.clearance(onLine.x(), onLine.y()) >= radius && contains(door.inside(share, depth));
            count = open ? count + 1 : 0;
            if (count > bestCount) {
                bestCount = count;
                bestStart = step - count + 1;
            }
        }
        return bestCount == 0
                ? Optional.empty()
                : Optional.of(new Gate(door, (double) bestStart / steps, (bestStart + bestCount - 1.0) / steps, depth));
    }
}
