package org.footfall.tracking;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.footfall.math.Segment;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;

/**
 * Tests whether points could be one convex body. Each must then lie on a side of the convex hull: one that faces its
 * scanner, or the far side of a frame that the beam passed into. Two people, or a cart and its pusher, have a waist.
 */
final class Convexity {
    private static final double DEEPEST_DENT = 0.057;

    /** The far side of a frame lies at least this far behind the near one. */
    private static final double FRAME_DEPTH = 0.35;

    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    private Convexity() {}

    /** The share of the points that do not. */
    static double dents(Cloud cloud, int[] points) {
        Coordinate[] places = Arrays.stream(points)
                .mapToObj(point -> new Coordinate(cloud.x[point], cloud.y[point]))
                .toArray(Coordinate[]::new);
        Coordinate[] hull = new ConvexHull(places, GEOMETRY).getConvexHull().getCoordinates();
        if (hull.length < 4) {
            return 0;
        }
        List<Segment> sides = IntStream.range(1, hull.length)
                .mapToObj(i -> new Segment(hull[i - 1].x, hull[i - 1].y, hull[i].x, hull[i].y))
                .toList();
        return (double) Arrays.stream(points)
                        .filter(point -> !isOnHull(cloud, point, sides))
                        .count()
                / points.length;
    }

    /** The hull runs clockwise. */
    private static boolean isOnHull(Cloud cloud, int point, List<Segment> sides) {
        double x = cloud.x[point];
        double y = cloud.y[point];
        boolean onFarSide = false;
        for (Segment side : sides) {
            if (side.distance(x, y) < DEEPEST_DENT) {
                double inward =
                        (side.by() - side.ay()) * cloud.beamX[point] - (side.bx() - side.ax()) * cloud.beamY[point];
                if (inward > -0.1 * side.length()) {
                    return true;
                }
                onFarSide = true;
            }
        }
        double backX = x - FRAME_DEPTH * cloud.beamX[point];
        double backY = y - FRAME_DEPTH * cloud.beamY[point];
        return onFarSide && sides.stream().allMatch(side -> side.side(backX, backY) < DEEPEST_DENT * side.length());
    }
}
