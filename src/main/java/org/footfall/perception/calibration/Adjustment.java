package org.footfall.perception.calibration;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.footfall.math.CellList;
import org.footfall.math.Point;
import org.footfall.math.Pose;
import org.footfall.site.Walls;
import org.footfall.track.TrackTable;
import org.jspecify.annotations.Nullable;

/**
 * Refines all poses together by robust Gauss-Newton steps, so that walkers and walls agree between scanners, and with
 * the plan if there is one. A scanner alone misjudges how far a body's centre lies behind its surface, so that depth is
 * one more unknown.
 */
final class Adjustment {
    private static final int ROUNDS = 12;
    private static final int MOST_WALKER_ROWS = 3000;

    /** Large, since the errors along one track are far from independent. */
    private static final double WALKER_SIGMA = 0.5;

    private static final double WALL_SIGMA = 0.02;
    private static final double PATCH_SPACING = 0.25;
    private static final double BIAS_SIGMA = 0.02;

    /** x, y, heading, and the constant error of its ranges. */
    private static final int PER_VIEW = 4;

    private static final double HELD = 1e12;

    private final List<View> views;
    private final List<Pose> poses;
    private final @Nullable Walls plan;
    private final int unknowns;
    private final double[] biases;
    private double depth;
    private double[][] normal = new double[0][];
    private double[] gradient = new double[0];

    Adjustment(Map<View, Pose> rough, @Nullable Walls plan) {
        views = List.copyOf(rough.keySet());
        poses = new ArrayList<>(rough.values());
        this.plan = plan;
        unknowns = PER_VIEW * views.size() + 1;
        biases = new double[views.size()];
    }

    Map<View, Pose> solve() {
        for (int round = 0; round < ROUNDS; round++) {
            normal = new double[unknowns][unknowns];
            gradient = new double[unknowns];
            // The walkers go first, to bring the walls within reach of each other.
            double wallGate = round < 3 ? 0 : round < 7 ? 0.2 : 0.08;
            for (int one = 0; one < views.size(); one++) {
                for (int other = 0; other < one; other++) {
                    addWalkers(one, other);
                    addWalls(one, other, wallGate);
                }
                addPlan(one, Math.max(wallGate, 0.08));
            }
            step();
        }
        Map<View, Pose> result = new LinkedHashMap<>();
        IntStream.range(0, views.size()).forEach(k -> result.put(views.get(k), poses.get(k)));
        return result;
    }

    private void step() {
        for (int k = 0; k < unknowns; k++) {
            normal[k][k] += plan == null && k < 3 ? HELD : 10;
        }
        for (int k = 0; k < poses.size(); k++) {
            normal[PER_VIEW * k + 3][PER_VIEW * k + 3] += 1 / (BIAS_SIGMA * BIAS_SIGMA);
            gradient[PER_VIEW * k + 3] += biases[k] / (BIAS_SIGMA * BIAS_SIGMA);
        }
        double[] change = new LUDecomposition(MatrixUtils.createRealMatrix(normal))
                .getSolver()
                .solve(new ArrayRealVector(gradient))
                .toArray();
        for (int k = 0; k < poses.size(); k++) {
            Pose pose = poses.get(k);
            int own = PER_VIEW * k;
            poses.set(
                    k, new Pose(pose.x() - change[own], pose.y() - change[own + 1], pose.heading() - change[own + 2]));
            biases[k] -= change[own + 3];
        }
        depth -= change[unknowns - 1];
    }

    private void addWalkers(int one, int other) {
        TrackTable own = views.get(one).walkers;
        for (int row = 0; row < own.size(); row += 1 + own.size() / MOST_WALKER_ROWS) {
            Point seen = poses.get(one).apply(own.position(row));
            int match = views.get(other).walkerNear(own.tick(row), poses.get(other), seen, 0.45);
            if (match >= 0) {
                Point alsoSeen = poses.get(other).apply(views.get(other).walkers.position(match));
                Point away = awayFrom(one, seen);
                Point alsoAway = awayFrom(other, alsoSeen);
                double deeperX = away.x() - alsoAway.x();
                double deeperY = away.y() - alsoAway.y();
                add(one, other, seen, 1, 0, seen.x() - alsoSeen.x() + depth * deeperX, deeperX, WALKER_SIGMA);
                add(one, other, seen, 0, 1, seen.y() - alsoSeen.y() + depth * deeperY, deeperY, WALKER_SIGMA);
            }
        }
    }

    private Point awayFrom(int view, Point point) {
        Pose pose = poses.get(view);
        double distance = Math.max(1e-6, point.distance(pose.x(), pose.y()));
        return new Point((point.x() - pose.x()) / distance, (point.y() - pose.y()) / distance);
    }

    private void addWalls(int one, int other, double gate) {
        List<View.Patch> theirs = placed(other);
        CellList cells = new CellList(PATCH_SPACING);
        cells.rebuild(theirs, patch -> patch.at().x(), patch -> patch.at().y());
        for (View.Patch patch : placed(one)) {
            Point at = patch.at();
            IntStream.range(0, cells.near(at.x(), at.y(), PATCH_SPACING))
                    .mapToObj(k -> theirs.get(cells.found(k)))
                    // The two faces of a thin wall are not one surface.
                    .filter(near -> near.normalX() * patch.normalX() + near.normalY() * patch.normalY() > 0.9)
                    .min(Comparator.comparingDouble(near -> near.at().distance(at)))
                    .ifPresent(near -> {
                        double off = (at.x() - near.at().x()) * near.normalX()
                                + (at.y() - near.at().y()) * near.normalY();
                        if (Math.abs(off) < gate) {
                            add(one, other, at, near.normalX(), near.normalY(), off, 0, WALL_SIGMA);
                        }
                    });
        }
    }

    private void addPlan(int view, double gate) {
        for (View.Patch patch : plan == null ? List.<View.Patch>of() : placed(view)) {
            Objects.requireNonNull(plan).nearest(patch.at(), gate).ifPresent(wall -> {
                double normalX = (wall.ay() - wall.by()) / wall.length();
                double normalY = (wall.bx() - wall.ax()) / wall.length();
                if (Math.abs(normalX * patch.normalX() + normalY * patch.normalY()) > 0.9) {
                    add(
                            view,
                            -1,
                            patch.at(),
                            normalX,
                            normalY,
                            wall.side(patch.at().x(), patch.at().y()) / wall.length(),
                            0,
                            WALL_SIGMA);
                }
            });
        }
    }

    /** A view's patches on the floor's axes, with their normals toward the scanner. */
    private List<View.Patch> placed(int view) {
        Pose pose = poses.get(view);
        Pose turn = new Pose(0, 0, pose.heading());
        return views.get(view).patches.stream()
                .map(patch -> {
                    double facing = -Math.signum(patch.normalX() * patch.at().x()
                            + patch.normalY() * patch.at().y());
                    Point direction = turn.apply(new Point(facing * patch.normalX(), facing * patch.normalY()));
                    return new View.Patch(pose.apply(patch.at()), direction.x(), direction.y());
                })
                .toList();
    }

    /** One residual along a unit direction, at a point that one view has and another (or, as -1, the plan) has too. */
    private void add(
            int one, int other, Point at, double alongX, double alongY, double offset, double byDepth, double sigma) {
        int[] index = new int[2 * PER_VIEW + 1];
        double[] slope = new double[index.length];
        double residual = offset;
        for (int side = 0; side < (other < 0 ? 1 : 2); side++) {
            int view = side == 0 ? one : other;
            double sign = 1 - 2 * side;
            Pose pose = poses.get(view);
            Point away = awayFrom(view, at);
            double[] own = {
                alongX,
                alongY,
                alongY * (at.x() - pose.x()) - alongX * (at.y() - pose.y()),
                -alongX * away.x() - alongY * away.y()
            };
            for (int k = 0; k < PER_VIEW; k++) {
                index[PER_VIEW * side + k] = PER_VIEW * view + k;
                slope[PER_VIEW * side + k] = sign * own[k];
            }
            residual += sign * own[3] * biases[view];
        }
        index[2 * PER_VIEW] = unknowns - 1;
        slope[2 * PER_VIEW] = byDepth;
        double weight = 1 / (sigma * sigma + residual * residual);
        for (int i = 0; i < index.length; i++) {
            gradient[index[i]] += weight * slope[i] * residual;
            for (int j = 0; j < index.length; j++) {
                normal[index[i]][index[j]] += weight * slope[i] * slope[j];
            }
        }
    }
}
