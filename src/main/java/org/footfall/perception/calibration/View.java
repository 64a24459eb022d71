package org.footfall.perception.calibration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Point;
import org.footfall.math.Pose;
import org.footfall.math.Segment;
import org.footfall.perception.tracker.Tracker;
import org.footfall.scan.Scan;
import org.footfall.site.Mounting;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;
import org.footfall.track.Kind;
import org.footfall.track.Samples;
import org.footfall.track.Ticks;
import org.footfall.track.TrackSink;
import org.footfall.track.TrackTable;

/** What one scanner saw on its own, on its own axes: where people walked, and the surfaces that stayed. */
final class View {
    private static final int MOST_SCANS_KEPT = 200;

    /** People come between a scanner and a wall, so a wall's range is a high quantile of a beam's. */
    private static final double WALL_QUANTILE = 0.75;

    private static final int NEIGHBOURS = 3;
    private static final double FLAT = 0.015;

    /** A flat patch of a still surface, with its unit normal. */
    record Patch(Point at, double normalX, double normalY) {}

    final Scanner scanner;
    final TrackTable walkers;
    final List<Patch> patches = new ArrayList<>();

    private View(Scanner scanner, TrackTable walkers, List<Scan> sample) {
        this.scanner = scanner;
        this.walkers = walkers;
        findPatches(sample);
    }

    /** Gathers a view from scans as they come. */
    static final class Builder {
        private final Scanner scanner;
        private final Samples walkers = new Samples();
        private final Tracker tracker;
        private final List<Scan> sample = new ArrayList<>();
        private long count;
        private long stride = 1;

        Builder(Scanner scanner) {
            this.scanner = scanner;
            TrackSink sink = frame -> frame.tracks().stream()
                    .filter(track -> track.kind() == Kind.PERSON)
                    .forEach(track ->
                            walkers.add(Ticks.seconds(frame.tick()), track.id(), track.x(), track.y(), track.kind()));
            tracker = new Tracker(
                    new Rig(List.of(scanner.movedTo(new Point(0, 0), 0)), Mounting.EXACT),
                    null,
                    sink,
                    new Tracker.Witness() {});
        }

        void accept(Scan scan) {
            tracker.accept(scan.from(0, scan.time()));
            if (count++ % stride == 0 && sample.add(scan) && sample.size() == MOST_SCANS_KEPT) {
                for (int k = 1; k < sample.size(); k++) {
                    sample.remove(k);
                }
                stride *= 2;
            }
        }

        boolean isEmpty() {
            return sample.isEmpty();
        }

        View build() {
            tracker.finish();
            return new View(scanner, walkers.table(), sample);
        }
    }

    private void findPatches(List<Scan> sample) {
        Scan first = sample.get(0);
        List<Scan> alike = sample.stream()
                .filter(scan -> scan.ranges().length == first.ranges().length)
                .toList();
        List<Point> points = new ArrayList<>();
        for (int index = 0; index < first.ranges().length; index++) {
            int beam = index;
            double[] ranges = alike.stream()
                    .mapToDouble(scan -> scan.isValid(beam) ? scan.ranges()[beam] : Double.POSITIVE_INFINITY)
                    .sorted()
                    .toArray();
            double far = ranges[(int) (WALL_QUANTILE * (ranges.length - 1))];
            Arrays.stream(ranges)
                    .filter(range -> Math.abs(range - far) < 0.06)
                    .average()
                    .ifPresent(range -> {
                        double angle = scanner.upsideDown() ? -first.angle(beam) : first.angle(beam);
                        Point point = new Point(range * FastMath.cos(angle), range * FastMath.sin(angle));
                        // Evenly spread points keep the nearest wall from outweighing all others.
                        if (points.isEmpty() || points.get(points.size() - 1).distance(point) > 0.03) {
                            points.add(point);
                        }
                    });
        }
        for (int k = NEIGHBOURS; k < points.size() - NEIGHBOURS; k++) {
            Segment chord = new Segment(points.get(k - NEIGHBOURS), points.get(k + NEIGHBOURS));
            if (chord.length() < 2
                    && points.subList(k - NEIGHBOURS, k + NEIGHBOURS).stream()
                            .allMatch(point -> chord.distance(point.x(), point.y()) < FLAT)) {
                patches.add(new Patch(
                        points.get(k),
                        (chord.ay() - chord.by()) / chord.length(),
                        (chord.bx() - chord.ax()) / chord.length()));
            }
        }
    }

    /** Of the walkers at a tick, the row of the one that a pose puts nearest to a place, within a distance; or -1. */
    int walkerNear(long tick, Pose pose, Point place, double within) {
        int best = -1;
        double least = within;
        for (int row : walkers.rowsAt(tick)) {
            double distance = pose.apply(walkers.position(row)).distance(place);
            best = distance < least ? row : best;
            least = Math.min(least, distance);
        }
        return best;
    }
}
