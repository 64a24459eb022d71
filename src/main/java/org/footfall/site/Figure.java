package org.footfall.site;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.linearref.LengthIndexedLine;

/** A point, an open line or a closed polygon. */
public record Figure(List<Point> corners, boolean closed) {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    public Figure {
        corners = List.copyOf(corners);
    }

    public static Figure point(Point at) {
        return new Figure(List.of(at), false);
    }

    public static Figure line(Segment line) {
        return new Figure(List.of(line.at(0), line.at(1)), false);
    }

    /** With its {@link #middle} at another place. */
    public Figure movedTo(Point place) {
        Point from = middle();
        return new Figure(
                corners.stream()
                        .map(corner -> corner.plus(place.x() - from.x(), place.y() - from.y()))
                        .toList(),
                closed);
    }

    /** The sides; a point has one of no length. */
    public List<Segment> sides() {
        int count = closed ? corners.size() : Math.max(1, corners.size() - 1);
        return IntStream.range(0, count).mapToObj(this::side).toList();
    }

    private Segment side(int index) {
        return new Segment(corners.get(index), corners.get((index + 1) % corners.size()));
    }

    /** The nearest point of the outline. */
    public Point nearest(double x, double y) {
        Point best = corners.get(0);
        for (int i = 0; i < (closed ? corners.size() : corners.size() - 1); i++) {
            Point candidate = side(i).nearest(x, y);
            best = candidate.distance(x, y) < best.distance(x, y) ? candidate : best;
        }
        return best;
    }

    /** The line that runs all round it at a distance. */
    public LengthIndexedLine around(double distance) {
        return new LengthIndexedLine(((Polygon) geometry().buffer(distance)).getExteriorRing());
    }

    /** Points a step apart on that line. */
    public Stream<Point> ring(double distance, double step) {
        LengthIndexedLine ring = around(distance);
        return IntStream.range(0, (int) Math.ceil(ring.getEndIndex() / step))
                .mapToObj(k -> ring.extractPoint(k * step))
                .map(at -> new Point(at.x, at.y));
    }

    public Point middle() {
        Coordinate centroid = geometry().getCentroid().getCoordinate();
        return new Point(centroid.x, centroid.y);
    }

    public Geometry geometry() {
        Coordinate[] path = Stream.concat(corners.stream(), corners.stream().limit(closed ? 1 : 0))
                .map(corner -> new Coordinate(corner.x(), corner.y()))
                .toArray(Coordinate[]::new);
        if (path.length == 1) {
            return GEOMETRY.createPoint(path[0]);
        }
        return closed ? GEOMETRY.createPolygon(path) : GEOMETRY.createLineString(path);
    }
}
