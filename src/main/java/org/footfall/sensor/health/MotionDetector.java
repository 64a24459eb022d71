package org.footfall.sensor.health;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.scan.Scan;
import org.footfall.site.Scanner;

/** Finds walkers in one scanner's scans, roughly and cheaply: as clusters of near readings that have moved. */
final class MotionDetector {
    /** Somebody's place and velocity on the floor's axes, by one scanner's clock. */
    record Walker(int scanner, double time, double x, double y, double vx, double vy) {}

    private record Cluster(double time, Point centre) {}

    private static final double INTERVAL = 0.09;
    /** Velocity is taken over about this many seconds. */
    private static final double BASELINE = 0.45;

    private static final double SLOWEST = 0.5;
    private static final double FASTEST = 2.2;
    /** A reading is near when it is this many metres before the farthest of its beam. */
    private static final float NEARER = 0.3f;
    /** Points this close to the last are of one body, whose two legs may be apart. */
    private static final double TOUCHING = 0.3;

    private static final double WIDEST = 0.8;
    private static final int LEAST_POINTS = 3;
    /** A body's middle lies about this far behind what is seen of it. */
    private static final double DEPTH = 0.11;

    private final Scanner scanner;
    private final Deque<List<Cluster>> recent = new ArrayDeque<>();
    private float[] farthest = new float[0];
    private double lastTime = Double.NEGATIVE_INFINITY;

    MotionDetector(Scanner scanner) {
        this.scanner = scanner;
    }

    List<Walker> find(Scan scan) {
        if (scan.time() - lastTime < INTERVAL) {
            return List.of();
        }
        lastTime = scan.time();
        List<Cluster> clusters = clusters(scan);
        recent.removeIf(old -> scan.time() - old.get(0).time() > BASELINE + INTERVAL);
        List<Walker> walkers = new ArrayList<>();
        if (!recent.isEmpty() && scan.time() - recent.getFirst().get(0).time() > BASELINE / 2) {
            clusters.forEach(
                    now -> walker(scan.scanner(), now, recent.getFirst()).ifPresent(walkers::add));
        }
        if (!clusters.isEmpty()) {
            recent.addLast(clusters);
        }
        return walkers;
    }

    private static Optional<Walker> walker(int index, Cluster now, List<Cluster> earlier) {
        Cluster then = Collections.min(earlier, Comparator.comparingDouble(old -> old.centre.distance(now.centre)));
        double seconds = now.time - then.time;
        double speed = now.centre.distance(then.centre) / seconds;
        Point middle = then.centre.toward(now.centre, 0.5);
        return speed > SLOWEST && speed < FASTEST
                ? Optional.of(new Walker(
                        index,
                        then.time + seconds / 2,
                        middle.x(),
                        middle.y(),
                        (now.centre.x() - then.centre.x()) / seconds,
                        (now.centre.y() - then.centre.y()) / seconds))
                : Optional.empty();
    }

    private List<Cluster> clusters(Scan scan) {
        float[] ranges = scan.ranges();
        farthest = farthest.length == ranges.length ? farthest : new float[ranges.length];
        List<Cluster> clusters = new ArrayList<>();
        IntArrayList beams = new IntArrayList();
        for (int beam = 0; beam < ranges.length; beam++) {
            float range = scan.isValid(beam) ? ranges[beam] : Float.POSITIVE_INFINITY;
            // A lost echo must not open a direction for good, so open space fades unless it is seen again.
            farthest[beam] = Math.max(Math.min(range, farthest[beam] + NEARER / 2), farthest[beam] - 0.01f);
            farthest[beam] =
                    scan.isValid(beam) ? Math.max(farthest[beam], range) : Math.min(farthest[beam], scan.maxRange());
            if (range < farthest[beam] - NEARER) {
                if (!beams.isEmpty() && apart(scan, beams.get(beams.size() - 1), beam) > TOUCHING) {
                    close(scan, beams, clusters);
                }
                beams.add(beam);
            }
        }
        close(scan, beams, clusters);
        return clusters;
    }

    private static double apart(Scan scan, int one, int other) {
        float[] ranges = scan.ranges();
        return Plane.length(ranges[other] - ranges[one], (other - one) * scan.step() * ranges[one]);
    }

    private void close(Scan scan, IntArrayList beams, List<Cluster> clusters) {
        int count = beams.size();
        if (count >= LEAST_POINTS && apart(scan, beams.get(0), beams.get(count - 1)) < WIDEST) {
            int middle = (beams.get(0) + beams.get(count - 1)) / 2;
            double range = DEPTH
                    + Arrays.stream(beams.buffer, 0, count)
                                    .mapToDouble(beam -> scan.ranges()[beam])
                                    .sum()
                            / count;
            double direction = scanner.direction(scan.angle(middle));
            clusters.add(new Cluster(
                    scan.timeOf(middle),
                    scanner.at().plus(range * Plane.cos(direction), range * Plane.sin(direction))));
        }
        beams.elementsCount = 0;
    }
}
