package org.footfall.perception.calibration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.footfall.math.Point;
import org.footfall.math.Pose;
import org.footfall.track.TrackTable;

/** Places scanners to within a few decimetres, whatever the rig says. Two tracks that may be one person suggest a pose. */
final class RoughPlacement {
    private static final int LEAST_SHARED_TICKS = 10;
    private static final double LEAST_TRAVEL = 0.6;
    private static final int MOST_SUGGESTIONS = 300;
    private static final int MOST_WITNESSES = 600;
    private static final double AGREEMENT = 0.3;
    private static final int LEAST_SUPPORT = 15;

    private record Link(View view, Pose pose, long support) {}

    private RoughPlacement() {}

    /** The first view keeps its pose. Views that share no walkers with the placed ones are left out. */
    static Map<View, Pose> place(List<View> views) {
        Map<View, Pose> placed = new LinkedHashMap<>();
        List<Link> links = new ArrayList<>();
        for (Link next = new Link(views.get(0), views.get(0).scanner.pose(), 0); next != null; ) {
            placed.put(next.view(), next.pose());
            for (View view : views) {
                if (!placed.containsKey(view)) {
                    link(next.view(), next.pose(), view).ifPresent(links::add);
                }
            }
            links.removeIf(link -> placed.containsKey(link.view()));
            next = links.stream().max(Comparator.comparingLong(Link::support)).orElse(null);
        }
        return placed;
    }

    private static Optional<Link> link(View known, Pose knownPose, View view) {
        return suggestions(known, view).stream()
                .map(knownPose::after)
                .map(pose -> new Link(view, pose, support(known, knownPose, view, pose)))
                .filter(link -> link.support() >= LEAST_SUPPORT)
                .max(Comparator.comparingLong(Link::support));
    }

    /** Poses of a view on the known one's axes. */
    private static List<Pose> suggestions(View known, View view) {
        List<Pose> poses = new ArrayList<>();
        for (TrackTable.Span span : view.walkers.spans().values()) {
            int[] others = IntStream.range(span.from(), span.to())
                    .flatMap(row -> Arrays.stream(known.walkers.rowsAt(view.walkers.tick(row))))
                    .map(known.walkers::id)
                    .distinct()
                    .toArray();
            for (int other : others) {
                List<Point> from = new ArrayList<>();
                List<Point> to = new ArrayList<>();
                for (int row = span.from(); row < span.to(); row++) {
                    int match = known.walkers.row(other, view.walkers.tick(row));
                    if (match >= 0) {
                        from.add(view.walkers.position(row));
                        to.add(known.walkers.position(match));
                    }
                }
                if (from.size() >= LEAST_SHARED_TICKS
                        && from.stream().anyMatch(point -> point.distance(from.get(0)) > LEAST_TRAVEL)) {
                    poses.add(Pose.fit(from, to));
                }
            }
            if (poses.size() >= MOST_SUGGESTIONS) {
                break;
            }
        }
        return poses;
    }

    /** On how many of its rows the other view has somebody in the same place. */
    private static long support(View known, Pose knownPose, View view, Pose pose) {
        int stride = 1 + view.walkers.size() / MOST_WITNESSES;
        return stride
                * IntStream.iterate(0, row -> row < view.walkers.size(), row -> row + stride)
                        .filter(row -> known.walkerNear(
                                        view.walkers.tick(row),
                                        knownPose,
                                        pose.apply(view.walkers.position(row)),
                                        AGREEMENT)
                                >= 0)
                        .count();
    }
}
