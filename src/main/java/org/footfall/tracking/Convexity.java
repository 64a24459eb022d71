package org.footfall.tracking;

import java.util.Arrays;
import org.footfall.math.Segment;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;

/**
 * Tests whether points could be one convex body. A beam stops where it first meets such a body, so each point must lie
 * on a side of the convex hull that faces its scanner. Two people, or a cart and its pusher, have a waist between them.
 */
final class Convexity {
    private static final double DEEPEST_DENT = 0.07;
    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    private Convexity() {}

    static boolean holds(Cloud cloud, Cluster... pieces) {
        int[] points = Arrays.stream(pieces)
                .flatMapToInt(piece -> Arrays.stream(piece.points.toArray()))
                .toArray();
        Coordinate[] places = Arrays.stream(points)
                .mapToObj(point -> new Coordinate(cloud.x[point], cloud.y[point]))
                .toArray(Coordinate[]::new);
        Coordinate[] hull = new ConvexHull(places, GEOMETRY).getConvexHull().getCoordinates();
        return hull.length < 4 || Arrays.stream(points).allMatch(point -> isOnFacingSide(cloud, point, hull));
    }

    /** The hull runs clockwise. */
    private static boolean isOnFacingSide(Cloud cloud, int point, Coordinate[] hull) {
        for (int i = 1; i < hull.length; i++) {
            Segment side = new Segment(hull[i - 1].x, hull[i - 1].y, hull[i].x, hull[i].y);
            double inward = (side.by() - side.ay()) * cloud.beamX[point] - (side.bx() - side.ax()) * cloud.beamY[point];
            if (inward > -0.1 * side.length() && side.distance(cloud.x[point], cloud.y[point]) < DEEPEST_DENT) {
                return true;
            }
        }
        return false;
    }
}
