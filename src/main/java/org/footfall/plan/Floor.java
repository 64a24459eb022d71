package org.footfall.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.io.Text;
import org.footfall.site.Figure;
import org.footfall.site.SiteReader;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/** The one outline of a plan, and the obstacles that reach into it. */
record Floor(Polygon outline, List<Geometry> obstacles) {
    /** The widths of opening in an outer wall that are tried in turn, until the walls enclose the floor. */
    private static final double[] GAPS = {0.02, 0.5, 1.25, 2.5, 5};

    /** Lines shorter than this are slips of the hand. */
    private static final double STRAY = 0.02;

    private static final double LEAST_AREA = 1;

    /** Square metres that closing wide gaps may add outside a building, and that are then no lost room. */
    private static final double NICHES = 10;

    private static final BufferParameters SQUARE =
            new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 5);

    static Floor of(Drawing drawing, Notices notices) {
        List<Geometry> walls = withoutStrays(drawing, Role.WALLS, notices);
        boolean drawn = !drawing.of(Role.FLOOR).isEmpty();
        List<Polygon> areas =
                drawn ? drawn(withoutStrays(drawing, Role.FLOOR, notices), notices) : enclosed(walls, notices);
        if (areas.isEmpty() || areas.get(0).getArea() < LEAST_AREA) {
            throw drawing.error(
                    drawn
                            ? "the floor's shapes enclose no area; close the outline, or pick its layer with --walls, which may have gaps"
                            : "the walls enclose no area, even with gaps of " + Text.number(GAPS[GAPS.length - 1])
                                    + " m closed; draw an outline, and pick its layer with --floor");
        }
        Polygon main = areas.get(0);
        if (main.getEnvelopeInternal().maxExtent() > SiteReader.MOST_EXTENT) {
            throw drawing.error("the floor is " + Size.describe(main.getEnvelopeInternal(), 1) + ", over the limit of "
                    + Text.number(SiteReader.MOST_EXTENT) + " m across; look for stray shapes");
        }
        // Corners in a straight wall would cut a door in two.
        Polygon outline = (Polygon) TopologyPreservingSimplifier.simplify(Shapes.filled(main), 0.001);
        PreparedGeometry inside = PreparedGeometryFactory.prepare(outline.buffer(-0.003));
        notices.list(
                "Skipped areas that are not joined to the largest",
                areas.stream()
                        .skip(1)
                        .filter(area -> area.getArea() >= LEAST_AREA && !inside.intersects(area))
                        .map(Notices::area)
                        .toList());
        List<Geometry> obstacles = new ArrayList<>(drawn ? Shapes.holes(main) : List.of());
        List<Geometry> outside = new ArrayList<>();
        double half = main.getArea() / 2;
        for (Geometry wall : walls) {
            // A closed wall round the floor is a line, and not a block.
            Geometry shape = wall instanceof Polygon ring
                            && ring.getArea() > half
                            && (drawn ? ring.buffer(STRAY).covers(outline) : ring.contains(main.getInteriorPoint()))
                    ? ring.getExteriorRing()
                    : wall;
            (inside.intersects(shape) ? obstacles : outside).add(shape);
        }
        notices.places("Skipped walls that do not reach into the floor, at", drawn ? outside : List.of());
        return new Floor(outline, obstacles);
    }

    private static List<Geometry> withoutStrays(Drawing drawing, Role role, Notices notices) {
        Map<Boolean, List<Geometry>> isStray = Shapes.tidy(drawing.of(role)).stream()
                .collect(Collectors.partitioningBy(
                        shape -> shape.getEnvelopeInternal().getDiameter() < STRAY));
        notices.places("Skipped specks on the " + Text.label(role) + ", at", isStray.getOrDefault(true, List.of()));
        return isStray.getOrDefault(false, List.of());
    }

    private static List<Polygon> drawn(List<Geometry> shapes, Notices notices) {
        List<Geometry> lines =
                shapes.stream().filter(LineString.class::isInstance).toList();
        List<Polygon> closed = Shapes.polygons(Shapes.all(shapes));
        List<Polygon> areas = Shapes.union(
                Stream.concat(closed.stream(), Shapes.cells(lines).stream()).toList());
        if (!areas.isEmpty()) {
            PreparedGeometry edge =
                    PreparedGeometryFactory.prepare(areas.get(0).getBoundary().buffer(STRAY));
            PreparedGeometry main = PreparedGeometryFactory.prepare(areas.get(0));
            notices.places(
                    "Skipped shapes on the floor's layer that are no part of its edge (obstacles belong on a layer of walls), at",
                    shapes.stream()
                            .filter(shape ->
                                    shape instanceof Polygon ? main.containsProperly(shape) : !edge.covers(shape))
                            .toList());
        }
        return areas;
    }

    /** The rooms between the walls, once the openings to the outside are closed. */
    private static List<Polygon> enclosed(List<Geometry> walls, Notices notices) {
        Geometry edges = Shapes.edges(walls);
        double most = closed(edges, GAPS[GAPS.length - 1]).getArea();
        for (double gap : GAPS) {
            Geometry building = closed(edges, gap);
            if (building.getArea() >= Math.max(LEAST_AREA, most - Math.min(NICHES, 0.02 * most))) {
                List<Polygon> rooms = Shapes.cells(List.of(edges, building));
                rooms.stream()
                        .findFirst()
                        .ifPresent(main ->
                                notices.list("The outline closes openings in the outer wall", openings(main, edges)));
                return rooms;
            }
        }
        return List.of();
    }

    private static List<String> openings(Polygon room, Geometry edges) {
        IndexedFacetDistance walls = new IndexedFacetDistance(edges);
        return Shapes.figure(room).sides().stream()
                .filter(side ->
                        !walls.isWithinDistance(Figure.point(side.at(0.5)).geometry(), STRAY))
                .map(side -> Text.format("%.2f m at %s", side.length(), side.at(0.5)))
                .toList();
    }

    private static Geometry closed(Geometry edges, double gap) {
        // One buffer of all the lines would hold every crossing of their margins at once.
        List<Geometry> margins = IntStream.range(0, edges.getNumGeometries())
                .mapToObj(k -> BufferOp.bufferOp(edges.getGeometryN(k), gap / 2, SQUARE))
                .toList();
        List<Polygon> grown = filled(Shapes.union(filled(margins)));
        return Shapes.all(Shapes.union(grown).stream()
                .map(part -> BufferOp.bufferOp(part, -gap / 2, SQUARE))
                .toList());
    }

    private static List<Polygon> filled(List<? extends Geometry> shapes) {
        return Shapes.polygons(Shapes.all(shapes)).stream().map(Shapes::filled).toList();
    }
}
