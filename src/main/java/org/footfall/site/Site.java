package org.footfall.site;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** A floor with its doors and exhibits: all that perception may know about a place. */
public final class Site {
    private static final double ON_THE_LINE = 1e-6;

    private final Figure outline;
    private final List<Figure> obstacles;
    private final List<Door> doors;
    private final List<Exhibit> exhibits;
    private final List<MovingExhibit> movingExhibits;
    private final Geometry floor;
    private final IndexedPointInAreaLocator locator;
    private final IndexedPointInAreaLocator interior;
    private final Walls walls;

    /** The outline runs anticlockwise, and each door lies along it. The solids are the obstacles and the solid exhibits. */
    Site(
            Figure outline,
            List<Figure> obstacles,
            List<Obstacle> solids,
            List<Door> doors,
            List<Exhibit> exhibits,
            List<MovingExhibit> movingExhibits) {
        this.movingExhibits = List.copyOf(movingExhibits);
        this.outline = outline;
        this.obstacles = List.copyOf(obstacles);
        this.doors = List.copyOf(doors);
        this.exhibits = List.copyOf(exhibits);
        List<Geometry> areas = solids.stream()
                .map(Obstacle::figure)
                .filter(Figure::closed)
                .map(solid -> GeometryFixer.fix(solid.geometry()))
                .toList();
        floor = areas.isEmpty() ? outline.geometry() : outline.geometry().difference(OverlayNGRobust.union(areas));
        locator = new IndexedPointInAreaLocator(floor);
        interior = new IndexedPointInAreaLocator(outline.geometry());
        List<Segment> solid = new ArrayList<>();
        outline.sides().forEach(side -> addBetweenDoors(side, solid));
        Geometry inside = outline.geometry();
        PreparedGeometry quickly = PreparedGeometryFactory.prepare(inside);
        List<Double> heights = new ArrayList<>(Collections.nCopies(solid.size(), Obstacle.FULL_HEIGHT));
        for (Obstacle obstacle : solids) {
            Figure figure = obstacle.figure();
            solid.addAll(quickly.covers(figure.geometry().getEnvelope()) ? figure.sides() : clip(figure, inside));
            heights.addAll(Collections.nCopies(solid.size() - heights.size(), obstacle.height()));
        }
        walls = new Walls(
                solid,
                heights,
                doors.stream().map(Door::line).toList(),
                outline.geometry().getEnvelopeInternal());
    }

    /** The parts of a figure's sides that lie within the outline. What is beyond would only block doors from outside. */
    private static List<Segment> clip(Figure figure, Geometry outline) {
        List<Segment> parts = new ArrayList<>();
        for (Segment side : figure.sides()) {
            Geometry within = Figure.line(side).geometry().intersection(outline);
            for (int i = 0; i < within.getNumGeometries(); i++) {
                Coordinate[] ends = within.getGeometryN(i).getCoordinates();
                if (ends.length > 1) {
                    parts.add(new Segment(ends[0].x, ends[0].y, ends[ends.length - 1].x, ends[ends.length - 1].y));
                }
            }
        }
        return parts;
    }

    private void addBetweenDoors(Segment side, List<Segment> solid) {
        List<Segment> gaps = doors.stream()
                .map(Door::line)
                .filter(line -> Math.abs(side.side(line.ax(), line.ay())) < ON_THE_LINE * side.length()
                        && Math.abs(side.side(line.bx(), line.by())) < ON_THE_LINE * side.length())
                .sorted(Comparator.comparingDouble(line -> side.nearestShare(line.ax(), line.ay())))
                .toList();
        double from = 0;
        for (Segment gap : gaps) {
            double start = side.nearestShare(gap.ax(), gap.ay());
            double end = side.nearestShare(gap.bx(), gap.by());
            if (end > start) {
                addStretch(side, from, start, solid);
                from = Math.max(from, end);
            }
        }
        addStretch(side, from, 1, solid);
    }

    private static void addStretch(Segment side, double from, double to, List<Segment> solid) {
        if ((to - from) * side.length() > ON_THE_LINE) {
            solid.add(new Segment(side.at(from), side.at(to)));
        }
    }

    public Figure outline() {
        return outline;
    }

    public List<Figure> obstacles() {
        return obstacles;
    }

    public List<Door> doors() {
        return doors;
    }

    public Map<String, Door> doorsById() {
        Map<String, Door> byId = new LinkedHashMap<>();
        doors.forEach(door -> byId.put(door.id(), door));
        return byId;
    }

    /** To the nearest one; infinite where there is none. */
    public double distanceToDoor(Point place) {
        return doors.stream()
                .mapToDouble(door -> door.line().distance(place.x(), place.y()))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** The side of a square with the floor's area. */
    public double side() {
        return Math.sqrt(floor.getArea());
    }

    public List<Exhibit> exhibits() {
        return exhibits;
    }

    public List<MovingExhibit> movingExhibits() {
        return movingExhibits;
    }

    public Walls walls() {
        return walls;
    }

    /** The outline less the solid obstacles and exhibits. */
    public Geometry floor() {
        return floor;
    }

    /** Whether a place is inside the outline, on the floor or on an obstacle. */
    public boolean encloses(double x, double y) {
        return interior.locate(new Coordinate(x, y)) != Location.EXTERIOR;
    }

    public boolean onFloor(double x, double y) {
        return locator.locate(new Coordinate(x, y)) != Location.EXTERIOR;
    }
}
