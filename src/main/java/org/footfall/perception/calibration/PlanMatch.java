package org.footfall.perception.calibration;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.footfall.math.Point;
import org.footfall.math.Pose;
import org.footfall.site.Walls;

/** Moves a whole rig on to a floor plan: iterated closest points, from several starting turns. */
final class PlanMatch {
    private static final int MOST_POINTS = 400;
    private static final int ROUNDS = 40;
    private static final double ON_WALL = 0.08;
    private static final double LEAST_SHARE_ON_WALLS = 0.3;

    private PlanMatch() {}

    /** The motion that does it, if the surfaces that the scanners see fit the plan at all. */
    static Optional<Pose> find(Map<View, Pose> poses, Walls plan) {
        List<Point> all = poses.entrySet().stream()
                .flatMap(entry -> entry.getKey().patches.stream()
                        .map(patch -> entry.getValue().apply(patch.at())))
                .toList();
        List<Point> points = IntStream.iterate(0, k -> k < all.size(), k -> k + 1 + all.size() / MOST_POINTS)
                .mapToObj(all::get)
                .toList();
        Pose anchor = poses.values().iterator().next();
        ToDoubleFunction<Pose> share = motion -> points.stream()
                        .map(motion::apply)
                        .filter(point -> plan.clearance(point.x(), point.y()) < ON_WALL)
                        .count()
                / (double) points.size();
        return IntStream.rangeClosed(-6, 6)
                .mapToObj(step -> new Pose(anchor.x(), anchor.y(), Math.toRadians(5 * step))
                        .after(new Pose(-anchor.x(), -anchor.y(), 0)))
                .map(start -> settle(points, start, plan))
                .max(Comparator.comparingDouble(share))
                .filter(motion -> share.applyAsDouble(motion) >= LEAST_SHARE_ON_WALLS);
    }

    private static Pose settle(List<Point> points, Pose start, Walls plan) {
        Pose motion = start;
        for (int round = 0; round < ROUNDS; round++) {
            double gate = Math.max(0.15, 1.5 * (1 - 1.3 * round / ROUNDS));
            List<Point> from = new ArrayList<>();
            List<Point> to = new ArrayList<>();
            for (Point point : points) {
                Point moved = motion.apply(point);
                plan.nearest(moved, gate).ifPresent(wall -> {
                    from.add(point);
                    to.add(wall.nearest(moved.x(), moved.y()));
                });
            }
            motion = from.size() < 3 ? motion : Pose.fit(from, to);
        }
        return motion;
    }
}
