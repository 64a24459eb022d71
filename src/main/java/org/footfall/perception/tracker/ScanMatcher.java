package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.footfall.math.CellList;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.Pose;
import org.footfall.math.Segment;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pose at which a scan lies best on some others, by iterative closest points. A point is drawn to the line of a
 * flat surface, and else to the nearest point. Robust weights leave out people, and a prior holds what the surfaces leave open.
 */
final class ScanMatcher {
    private static final double SPACING = 0.1;
    private static final double FLAT = 0.025;
    private static final double LONGEST_CHORD = 1.5;

    /** For each round, the distance in metres at which a point counts half. */
    private static final double[] SCALES = {0.25, 0.2, 0.15, 0.1, 0.07, 0.05, 0.03, 0.03};

    private static final double POINT_ERROR = 0.03;
    private static final double ROUGH_POINT_ERROR = 0.1;
    private static final double ON_SURFACE = 0.04;
    private static final double TURN_STEP = Math.toRadians(2);

    /** The normal is null where the surface is not flat. */
    private record Surface(Point at, @Nullable Point normal) {
        double distance(Point point) {
            return normal == null
                    ? Plane.positive(at.distance(point) - SPACING / 2)
                    : Math.abs((point.x() - at.x()) * normal.x() + (point.y() - at.y()) * normal.y());
        }
    }

    private final List<Surface> surfaces = new ArrayList<>();
    private final CellList cells = new CellList(0.4);

    /** Of the scan, on its scanner's axes. */
    private final List<Point> points;

    ScanMatcher(List<PosedScan> references, PosedScan scan) {
        for (PosedScan reference : references) {
            List<Point> outline = reference.points(SPACING);
            for (int k = 0; k < outline.size(); k++) {
                surfaces.add(
                        new Surface(outline.get(k), k == 0 || k == outline.size() - 1 ? null : normal(outline, k)));
            }
        }
        cells.rebuild(surfaces, surface -> surface.at.x(), surface -> surface.at.y());
        points = scan.movedTo(Pose.NONE).points(SPACING);
    }

    private static @Nullable Point normal(List<Point> outline, int k) {
        Segment chord = new Segment(outline.get(k - 1), outline.get(k + 1));
        double length = chord.length();
        return length < LONGEST_CHORD
                        && chord.distance(outline.get(k).x(), outline.get(k).y()) < FLAT
                ? new Point((chord.ay() - chord.by()) / length, (chord.bx() - chord.ax()) / length)
                : null;
    }

    int size() {
        return points.size();
    }

    private List<Point> placed(Pose pose) {
        double cos = Plane.cos(pose.heading());
        double sin = Plane.sin(pose.heading());
        List<Point> placed = new ArrayList<>(points.size());
        for (Point own : points) {
            placed.add(new Point(pose.x() + cos * own.x() - sin * own.y(), pose.y() + sin * own.x() + cos * own.y()));
        }
        return placed;
    }

    private @Nullable Surface nearest(Point point, double within) {
        Surface nearest = null;
        double least = within;
        for (int k = cells.near(point.x(), point.y(), within) - 1; k >= 0; k--) {
            Surface surface = surfaces.get(cells.found(k));
            double distance = surface.at.distance(point);
            nearest = distance < least ? surface : nearest;
            least = Math.min(least, distance);
        }
        return nearest;
    }

    /** Which of the scan's points lie on a surface at a pose. */
    BitSet inliers(Pose pose) {
        return inliers(pose, ON_SURFACE);
    }

    private BitSet inliers(Pose pose, double within) {
        BitSet inliers = new BitSet();
        List<Point> placed = placed(pose);
        for (int k = 0; k < placed.size(); k++) {
            Surface surface = nearest(placed.get(k), 2 * SPACING);
            inliers.set(k, surface != null && surface.distance(placed.get(k)) < within);
        }
        return inliers;
    }

    /** The best of the turns on the spot up to some radians, to within a degree. Of equals it takes the smallest. */
    Pose turned(Pose from, double most) {
        Pose best = from;
        int count = -1;
        for (int step = 1; step * TURN_STEP < 2 * most; step++) {
            Pose pose = from.after(new Pose(0, 0, TURN_STEP * Math.floorDiv(step, 2) * (step % 2 == 0 ? 1 : -1)));
            int inliers = inliers(pose, SPACING).cardinality();
            best = inliers > count ? pose : best;
            count = Math.max(count, inliers);
        }
        return best;
    }

    /** The best pose near a guess, whose place is uncertain by some metres and whose heading by as many radians. */
    Pose refine(Pose guess, double error) {
        Pose pose = guess;
        for (double scale : SCALES) {
            double prior = 1 / (error * error);
            double[][] precision = {{prior, 0, 0}, {0, prior, 0}, {0, 0, prior}};
            double[] pull = {
                prior * (guess.x() - pose.x()),
                prior * (guess.y() - pose.y()),
                prior * (guess.heading() - pose.heading())
            };
            for (Point point : placed(pose)) {
                Surface surface = nearest(point, SPACING + 2 * scale);
                if (surface != null) {
                    double miss = surface.distance(point) / scale;
                    double weight = 1 / ((1 + miss * miss) * (1 + miss * miss));
                    for (Point normal : surface.normal == null
                            ? List.of(new Point(1, 0), new Point(0, 1))
                            : List.of(surface.normal)) {
                        double deviation = surface.normal == null ? ROUGH_POINT_ERROR : POINT_ERROR;
                        add(pose, point, surface.at, normal, weight / (deviation * deviation), precision, pull);
                    }
                }
            }
            double[] step = new LUDecomposition(MatrixUtils.createRealMatrix(precision))
                    .getSolver()
                    .solve(new ArrayRealVector(pull))
                    .toArray();
            pose = new Pose(pose.x() + step[0], pose.y() + step[1], pose.heading() + step[2]);
        }
        return pose;
    }

    private static void add(
            Pose pose, Point point, Point goal, Point normal, double weight, double[][] precision, double[] pull) {
        double gap = (goal.x() - point.x()) * normal.x() + (goal.y() - point.y()) * normal.y();
        double[] jacobian = {
            normal.x(), normal.y(), normal.y() * (point.x() - pose.x()) - normal.x() * (point.y() - pose.y())
        };
        for (int row = 0; row < jacobian.length; row++) {
            pull[row] += weight * jacobian[row] * gap;
            for (int k = 0; k < jacobian.length; k++) {
                precision[row][k] += weight * jacobian[row] * jacobian[k];
            }
        }
    }
}
