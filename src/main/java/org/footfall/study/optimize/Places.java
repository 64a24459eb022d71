package org.footfall.study.optimize;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Figure;
import org.footfall.site.Grid;
import org.footfall.site.Site;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;

/** Where one exhibit may stand, whatever the others do: on a wall if it was on one, and else clear of the walls. {@code bare} is the site without exhibits. */
record Places(Site site, Site bare, double clearance) {
    /** An exhibit this near to a wall belongs on one. */
    private static final double ON_A_WALL = 0.3;

    private static final double HANGS_AT = 0.1;
    private static final double STRAIGHT_WALL = 0.5;
    private static final int MOST_PLACES = 20_000;

    boolean isOnAWall(Figure figure) {
        return figure.corners().stream()
                .anyMatch(corner -> bare.walls().clearance(corner.x(), corner.y()) <= ON_A_WALL);
    }

    /** Those of its middle that keep all of it in a zone. */
    List<Point> of(Figure figure, Geometry zone) {
        Stream<Point> places = isOnAWall(figure) && !figure.closed()
                ? Mount.along(bare, HANGS_AT).stream()
                        .filter(this::hasStraightWall)
                        .map(Mount::at)
                : standing(figure, new Grid(site, Math.max(0.2, site.side() / Math.sqrt(MOST_PLACES))));
        PreparedGeometry allowed = PreparedGeometryFactory.prepare(zone.buffer(0.01));
        return Stream.concat(Stream.of(figure.middle()), places)
                .filter(place -> allowed.covers(figure.movedTo(place).geometry()))
                .toList();
    }

    private Stream<Point> standing(Figure figure, Grid grid) {
        boolean onAWall = isOnAWall(figure);
        IndexedFacetDistance toWalls = new IndexedFacetDistance(new GeometryFactory()
                .buildGeometry(bare.walls().solid().stream()
                        .map(wall -> Figure.line(wall).geometry())
                        .toList()));
        return IntStream.range(0, grid.values.length)
                .mapToObj(grid::middle)
                .filter(place -> bare.onFloor(place.x(), place.y()))
                .filter(place -> {
                    Geometry moved = figure.movedTo(place).geometry();
                    double gap = toWalls.distance(moved);
                    return (onAWall ? gap > 0 && gap <= ON_A_WALL : gap >= clearance)
                            && bare.floor().covers(moved);
                });
    }

    /** Not in a corner, nor at a wall's end. */
    private boolean hasStraightWall(Mount mount) {
        return DoubleStream.of(-STRAIGHT_WALL, STRAIGHT_WALL)
                .mapToObj(aside ->
                        mount.at().plus(-aside * FastMath.sin(mount.heading()), aside * FastMath.cos(mount.heading())))
                .allMatch(beside -> Math.abs(bare.walls().clearance(beside.x(), beside.y()) - HANGS_AT) < 0.02
                        && bare.walls().inSight(new Segment(mount.at(), beside)));
    }
}
