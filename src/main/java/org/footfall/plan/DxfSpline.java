package org.footfall.plan;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;

/** A spline of a DXF file, which is a rational B-spline, cut into chords. */
final class DxfSpline {
    private static final int MOST_DEGREE = 11;
    private static final int MOST_HALVINGS = 6;

    private final int degree;
    private final double[] knots;
    private final double[] weights;
    private final List<DxfRecord.Vertex> controls;
    private final double tolerance;
    private final Consumer<Coordinate> corners;

    DxfSpline(DxfRecord entity, double tolerance, Consumer<Coordinate> corners) {
        degree = (int) entity.number(71, 3);
        knots = entity.numbers(40);
        weights = entity.numbers(41);
        controls = entity.vertices();
        this.tolerance = tolerance;
        this.corners = corners;
    }

    /** Gives no corners unless the control points, knots and weights fit together. */
    void trace() {
        if (degree < 1
                || degree > MOST_DEGREE
                || knots.length != controls.size() + degree + 1
                || !ArrayUtils.isSorted(knots)
                || (weights.length != 0 && weights.length != controls.size())
                || Arrays.stream(weights).anyMatch(weight -> weight <= 0)) {
            return;
        }
        int[] spans = IntStream.range(degree, controls.size())
                .filter(span -> knots[span] < knots[span + 1])
                .toArray();
        for (int span : spans) {
            if (span == spans[0]) {
                corners.accept(at(span, knots[span]));
            }
            cut(span, knots[span], knots[span + 1], 0);
        }
    }

    private void cut(int span, double from, double to, int halvings) {
        Coordinate start = at(span, from);
        Coordinate end = at(span, to);
        // The middle alone would pass an S for straight, and the slack covers what lies between the samples.
        if (halvings < MOST_HALVINGS
                && DoubleStream.of(0.25, 0.5, 0.75)
                        .mapToObj(share -> at(span, from + share * (to - from)))
                        .anyMatch(between -> Distance.pointToSegment(between, start, end) > 0.9 * tolerance)) {
            cut(span, from, (from + to) / 2, halvings + 1);
            cut(span, (from + to) / 2, to, halvings + 1);
        } else {
            corners.accept(end);
        }
    }

    /** De Boor's algorithm, in homogeneous coordinates. */
    private Coordinate at(int span, double parameter) {
        int first = span - degree;
        Vector3D[] points = new Vector3D[degree + 1];
        Arrays.setAll(points, k -> weighted(first + k));
        for (int round = 1; round <= degree; round++) {
            for (int k = degree; k >= round; k--) {
                double share = (parameter - knots[first + k]) / (knots[span + k + 1 - round] - knots[first + k]);
                points[k] = points[k - 1].scalarMultiply(1 - share).add(points[k].scalarMultiply(share));
            }
        }
        Vector3D point = points[degree];
        return new Coordinate(point.getX() / point.getZ(), point.getY() / point.getZ());
    }

    private Vector3D weighted(int control) {
        Coordinate at = controls.get(control).at();
        return new Vector3D(at.x, at.y, 1).scalarMultiply(weights.length == 0 ? 1 : weights[control]);
    }
}
