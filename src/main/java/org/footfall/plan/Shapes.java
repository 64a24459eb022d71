package org.footfall.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.footfall.math.DisjointSets;
import org.footfall.math.Point;
import org.footfall.site.Figure;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.geom.util.LinearComponentExtracter;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;
import org.locationtech.jts.operation.linemerge.LineMerger;
import org.locationtech.jts.operation.overlayng.UnaryUnionNG;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.locationtech.jts.precision.GeometryPrecisionReducer;

/** Tidies shapes as people draw them, on a grid of millimetres. */
final class Shapes {
    static final GeometryFactory FACTORY = new GeometryFactory();
    private static final PrecisionModel MILLIMETRES = new PrecisionModel(1000);

    private Shapes() {}

    /** A point, a line, or a polygon if it ends where it began. The polygon may cross itself. */
    static Geometry through(Coordinate[] corners) {
        Coordinate[] path = new CoordinateList(corners, false).toCoordinateArray();
        if (path.length == 1) {
            return FACTORY.createPoint(path[0]);
        }
        return path.length > 3 && path[0].equals2D(path[path.length - 1])
                ? FACTORY.createPolygon(path)
                : FACTORY.createLineString(path);
    }

    static Geometry all(Collection<? extends Geometry> shapes) {
        return FACTORY.createGeometryCollection(shapes.toArray(Geometry[]::new));
    }

    /** Rounds shapes, and joins lines that meet end to end. What comes out is valid. */
    static List<Geometry> tidy(List<Geometry> shapes) {
        List<Geometry> tidy = new ArrayList<>();
        LineMerger lines = new LineMerger();
        for (Geometry shape : shapes) {
            Geometry rounded = GeometryPrecisionReducer.reducePointwise(shape, MILLIMETRES);
            if (shape instanceof LineString) {
                lines.add(rounded);
            } else {
                tidy.addAll(mended(rounded));
            }
        }
        for (Object line : lines.getMergedLineStrings()) {
            tidy.addAll(mended(through(((LineString) line).getCoordinates())));
        }
        return tidy;
    }

    private static List<Geometry> mended(Geometry shape) {
        if (shape.isValid()) {
            return List.of(shape);
        }
        List<Polygon> areas = polygons(GeometryPrecisionReducer.reduce(GeometryFixer.fix(shape), MILLIMETRES));
        // A wall that is drawn there and back has no area, and is still a wall.
        return areas.isEmpty() ? List.of(FACTORY.createLineString(shape.getCoordinates())) : List.copyOf(areas);
    }

    /** The polygons in a shape, the largest first. */
    static List<Polygon> polygons(Geometry shape) {
        List<?> found = PolygonExtracter.getPolygons(shape);
        return found.stream()
                .map(Polygon.class::cast)
                .filter(polygon -> !polygon.isEmpty())
                .sorted(Comparator.comparingDouble(Polygon::getArea).reversed())
                .toList();
    }

    /** The areas that the polygons among some shapes cover, the largest first. */
    static List<Polygon> union(Collection<? extends Geometry> shapes) {
        return polygons(all(clusters(polygons(all(shapes))).stream()
                .map(cluster -> UnaryUnionNG.union(all(cluster), MILLIMETRES))
                .toList()));
    }

    /** The polygons that come within a millimetre of each other, less those inside a larger one. A union of all at once would overlay each many times for nothing. */
    private static List<List<Polygon>> clusters(List<Polygon> largestFirst) {
        STRtree index = new STRtree();
        IntStream.range(0, largestFirst.size())
                .forEach(k -> index.insert(largestFirst.get(k).getEnvelopeInternal(), k));
        DisjointSets meeting = new DisjointSets(largestFirst.size());
        BitSet inside = new BitSet();
        for (int one = 0; one < largestFirst.size(); one = inside.nextClearBit(one + 1)) {
            PreparedGeometry larger = PreparedGeometryFactory.prepare(largestFirst.get(one));
            IndexedFacetDistance edge = new IndexedFacetDistance(largestFirst.get(one));
            Envelope near = largestFirst.get(one).getEnvelopeInternal();
            near.expandBy(MILLIMETRES.gridSize());
            for (Object found : index.query(near)) {
                int other = (Integer) found;
                if (other > one && !inside.get(other) && meeting.find(one) != meeting.find(other)) {
                    if (larger.containsProperly(largestFirst.get(other))) {
                        inside.set(other);
                    } else if (larger.intersects(largestFirst.get(other))
                            || edge.isWithinDistance(largestFirst.get(other), MILLIMETRES.gridSize())) {
                        meeting.join(one, other);
                    }
                }
            }
        }
        return meeting.sets().stream()
                .filter(set -> !inside.get(set.get(0)))
                .map(set ->
                        Arrays.stream(set.toArray()).mapToObj(largestFirst::get).toList())
                .toList();
    }

    /** The cells into which the edges of some shapes cut the plane, the largest first. */
    static List<Polygon> cells(Collection<? extends Geometry> shapes) {
        Polygonizer cells = new Polygonizer();
        cells.add(UnaryUnionNG.union(edges(shapes), MILLIMETRES));
        // The polygonizer starts its rings in an order that differs from run to run.
        return polygons(cells.getGeometry().norm());
    }

    static Geometry edges(Collection<? extends Geometry> shapes) {
        return LinearComponentExtracter.getGeometry(all(shapes), true);
    }

    static Polygon filled(Polygon polygon) {
        return FACTORY.createPolygon(polygon.getExteriorRing().getCoordinates());
    }

    static List<Polygon> holes(Polygon polygon) {
        return IntStream.range(0, polygon.getNumInteriorRing())
                .mapToObj(k -> FACTORY.createPolygon(polygon.getInteriorRingN(k).getCoordinates()))
                .toList();
    }

    /** A polygon's holes are left out. */
    static Figure figure(Geometry shape) {
        boolean closed = shape instanceof Polygon;
        Coordinate[] path = (shape instanceof Polygon polygon ? polygon.getExteriorRing() : shape).getCoordinates();
        return new Figure(
                Arrays.stream(path, 0, path.length - (closed ? 1 : 0))
                        .map(at -> new Point(at.x, at.y))
                        .toList(),
                closed);
    }
}
