package org.footfall.tracking;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.CellList;
import org.footfall.math.Point;

/** Points of a {@link Cloud} that are taken to be on one body, with their extent in eight directions. */
final class Cluster {
    private static final int AXES = 8;
    private static final double[] COS = IntStream.range(0, AXES)
            .mapToDouble(k -> FastMath.cos(k * Math.PI / AXES))
            .toArray();
    private static final double[] SIN = IntStream.range(0, AXES)
            .mapToDouble(k -> FastMath.sin(k * Math.PI / AXES))
            .toArray();

    final Cloud cloud;
    final IntArrayList points;

    private final double[] low = new double[AXES];
    private final double[] high = new double[AXES];
    private double dents = Double.NaN;

    Cluster(Cloud cloud, IntArrayList points) {
        this.cloud = cloud;
        this.points = points;
        Arrays.fill(low, Double.POSITIVE_INFINITY);
        Arrays.fill(high, Double.NEGATIVE_INFINITY);
        for (int k = 0; k < points.size(); k++) {
            for (int axis = 0; axis < AXES; axis++) {
                double along = cloud.x[points.get(k)] * COS[axis] + cloud.y[points.get(k)] * SIN[axis];
                low[axis] = along < low[axis] ? along : low[axis];
                high[axis] = along > high[axis] ? along : high[axis];
            }
        }
    }

    int size() {
        return points.size();
    }

    /** Whether it has too many points for noise. Far from a scanner, a whole body gives only a few. */
    boolean isSubstantial() {
        return size() >= Sizes.POINTS || (size() >= 2 && size() * cloud.spacing(points.get(0)) > Sizes.BREADTH);
    }

    double x() {
        return (low[0] + high[0]) / 2;
    }

    double y() {
        return (low[AXES / 2] + high[AXES / 2]) / 2;
    }

    double diameter() {
        return diameterWith(this);
    }

    double diameterWith(Cluster other) {
        double diameter = 0;
        for (int axis = 0; axis < AXES; axis++) {
            diameter =
                    Math.max(diameter, Math.max(high[axis], other.high[axis]) - Math.min(low[axis], other.low[axis]));
        }
        return diameter;
    }

    /** The unit direction across which it is narrowest. */
    Point longAxis() {
        int thinnest = IntStream.range(0, AXES)
                .boxed()
                .min(Comparator.comparingDouble(axis -> high[axis] - low[axis]))
                .orElseThrow();
        return new Point(-SIN[thinnest], COS[thinnest]);
    }

    /** The share of its points that one convex body could not have given. */
    double dents() {
        dents = Double.isNaN(dents) ? Convexity.dents(cloud, points.toArray()) : dents;
        return dents;
    }

    Cluster with(Cluster other) {
        IntArrayList both = points.clone();
        both.add(other.points.buffer, 0, other.size());
        return new Cluster(cloud, both);
    }

    /** The cell list of some clusters' middles. */
    static CellList index(List<Cluster> clusters) {
        CellList cells = new CellList(1);
        cells.rebuild(
                clusters.stream().mapToDouble(Cluster::x).toArray(),
                clusters.stream().mapToDouble(Cluster::y).toArray(),
                clusters.size());
        return cells;
    }
}
