package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.List;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.Pose;
import org.footfall.scan.Scan;
import org.footfall.site.Scanner;

/** A scan and the pose that it was taken from, with what is asked of it thousands of times worked out once. */
final class PosedScan {
    final Scanner scanner;
    final Scan scan;
    final double x;
    final double y;

    /** Whether it sees legs. */
    final boolean low;

    /** Negative when beams are numbered clockwise on the floor. */
    final double beamsPerRadian;

    private final int middle;
    private final double middleX;
    private final double middleY;

    PosedScan(Scanner scanner, Scan scan, boolean low) {
        this.scanner = scanner;
        this.scan = scan;
        this.low = low;
        x = scanner.at().x();
        y = scanner.at().y();
        beamsPerRadian = (scanner.upsideDown() ? -1 : 1) / scan.step();
        middle = scan.ranges().length / 2;
        middleX = Plane.cos(scanner.direction(scan.angle(middle)));
        middleY = Plane.sin(scanner.direction(scan.angle(middle)));
    }

    /** The sweep of a scanner that moves from one pose to another, as if it had all been taken halfway. */
    static PosedScan deskewed(Scanner scanner, Scan scan, Pose first, Pose last, boolean low) {
        Scanner middle = scanner.movedTo(first.toward(last, 0.5));
        int beams = scan.ranges().length;
        double turn = (scanner.upsideDown() ? -1 : 1) * Plane.wrap(last.heading() - first.heading());
        Scan turned = new Scan(
                scan.scanner(),
                scan.time(),
                scan.beamInterval(),
                scan.firstAngle() - turn / 2,
                scan.step() + turn / beams,
                scan.minRange(),
                scan.maxRange(),
                scan.ranges().clone());
        for (int beam = 0; beam < beams; beam++) {
            double direction = middle.direction(turned.angle(beam));
            double along =
                    (last.x() - first.x()) * Plane.cos(direction) + (last.y() - first.y()) * Plane.sin(direction);
            turned.ranges()[beam] += scan.isValid(beam) ? (float) (along * ((double) beam / beams - 0.5)) : 0;
        }
        return new PosedScan(middle, turned, low);
    }

    PosedScan movedTo(Pose pose) {
        return new PosedScan(scanner.movedTo(pose), scan, low);
    }

    /** Where a beam ends, on the floor. */
    Point point(int beam) {
        double direction = scanner.direction(scan.angle(beam));
        return new Point(
                x + scan.ranges()[beam] * Plane.cos(direction), y + scan.ranges()[beam] * Plane.sin(direction));
    }

    /** Where its beams end, in order, without those that are nearer than some metres to the one before. */
    List<Point> points(double spacing) {
        List<Point> points = new ArrayList<>();
        for (int beam = 0; beam < scan.ranges().length; beam++) {
            if (Background.isEcho(scan, beam)) {
                Point point = point(beam);
                if (points.isEmpty() || points.get(points.size() - 1).distance(point) > spacing) {
                    points.add(point);
                }
            }
        }
        return points;
    }

    /** Which beam, with its fraction, points along an offset from the scanner. */
    double beamAlong(double dx, double dy) {
        return middle + beamsPerRadian * Plane.bearing(dx * middleX + dy * middleY, dy * middleX - dx * middleY);
    }

    /** The beam that points at a place; -1 if none does. */
    int beamToward(double toX, double toY) {
        long beam = Math.round(beamAlong(toX - x, toY - y));
        return beam >= 0 && beam < scan.ranges().length ? (int) beam : -1;
    }

    boolean isCoveredToward(double toX, double toY) {
        int beam = beamToward(toX, toY);
        return beam >= 0 && scan.isCovered(beam);
    }

    boolean passes(int beam, double distance) {
        return beam >= 0
                && beam < scan.ranges().length
                && (scan.isValid(beam)
                        ? scan.ranges()[beam] > distance
                        : distance < scan.maxRange() && !scan.isCovered(beam));
    }
}
