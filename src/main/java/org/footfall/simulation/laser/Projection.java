package org.footfall.simulation.laser;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.site.Scanner;
import org.footfall.site.ScannerModel;
import org.footfall.truth.Body;
import org.footfall.truth.Shape;

/** Lays out the parts of bodies as one scanner's sweep meets them, each with the few beams that its breadth subtends. */
final class Projection implements Silhouette.Parts {
    /** Radians of gait a second, near enough for the fraction of a tick between a body's state and a scan. */
    private static final double GAIT_RATE = 5.5;

    /** More than the error of {@link Plane#bearing}, in radians. */
    private static final double SLACK = 4e-5;

    /** A shape's axes, the scanner's place in them, and the beams that may meet it. */
    static final class Part {
        int body;
        double openness;
        double cos;
        double sin;
        double fromX;
        double fromY;
        int start;
        int end;
    }

    private static final class Pose {
        int body;

        /** The line of sight to where the body was at its tick, and the beam along that. */
        double sightX;

        double sightY;
        double sightLength;
        double beam;

        /** When that beam comes by: the seconds since the tick, its place from the scanner, and the way that it faces. */
        double seconds;

        double x;
        double y;
        double cos;
        double sin;
    }

    /** The direction of the middle beam, how beams are counted from it, and how many a whole turn would have. */
    private record Axes(double cos, double sin, double middle, double perRadian, double turn) {}

    private final Scanner scanner;
    private final Axes axes;
    private final int beams;
    private final double farthest;
    private final double beamInterval;

    /** There are thousands of parts and poses a second, so they are used again. */
    Part[] parts = new Part[0];

    /** The parts' shapes. Storing into a new array makes no work for the collector. */
    Shape[] shapes = new Shape[0];

    int count;
    private Pose[] poses = new Pose[0];
    private int posing;

    Projection(Scanner scanner, ScannerModel model, double farthest, double beamInterval) {
        this.scanner = scanner;
        this.farthest = farthest;
        this.beamInterval = beamInterval;
        beams = model.beams();
        axes = new Axes(
                FastMath.cos(scanner.heading()),
                FastMath.sin(scanner.heading()),
                -model.firstAngle() / model.step(),
                (scanner.upsideDown() ? -1 : 1) / model.step(),
                Plane.TURN / model.step());
    }

    /** Each stage is done for all bodies before the next, so that the processor can work on several at once. */
    void layOut(List<Body> bodies, double seconds) {
        int inRange = sight(bodies);
        for (int k = 0; k < inRange; k++) {
            pose(poses[k], bodies.get(poses[k].body), seconds);
        }
        shapes = new Shape[parts.length];
        count = 0;
        for (posing = 0; posing < inRange; posing++) {
            Body body = bodies.get(poses[posing].body);
            Silhouette.cut(body, scanner.height(), body.gait() + GAIT_RATE * poses[posing].seconds, this);
        }
    }

    /** The beam that points along an offset, as a fraction, within half a turn of the middle one. */
    double beamAt(double toX, double toY) {
        return axes.middle
                + axes.perRadian * Plane.bearing(toX * axes.cos + toY * axes.sin, toY * axes.cos - toX * axes.sin);
    }

    private int sight(List<Body> bodies) {
        int inRange = 0;
        for (int body = 0; body < bodies.size(); body++) {
            double toX = bodies.get(body).x() - scanner.at().x();
            double toY = bodies.get(body).y() - scanner.at().y();
            if (toX * toX + toY * toY <= farthest * farthest) {
                if (inRange == poses.length) {
                    poses = grown(poses, Pose::new);
                }
                Pose pose = poses[inRange++];
                pose.body = body;
                pose.sightX = toX;
                pose.sightY = toY;
                pose.sightLength = Plane.length(toX, toY);
                pose.beam = beamAt(toX, toY);
            }
        }
        return inRange;
    }

    private void pose(Pose pose, Body body, double start) {
        double seconds = start + Math.min(beams, Math.max(0, (int) pose.beam)) * beamInterval;
        double facing = body.heading() + body.turnRate() * seconds;
        pose.seconds = seconds;
        pose.x = pose.sightX + body.vx() * seconds;
        pose.y = pose.sightY + body.vy() * seconds;
        pose.cos = Plane.cos(facing);
        pose.sin = Plane.sin(facing);
    }

    @Override
    public void add(Shape shape, double ahead, double left, double openness) {
        Pose pose = poses[posing];
        double toX = pose.x + ahead * pose.cos - left * pose.sin;
        double toY = pose.y + ahead * pose.sin + left * pose.cos;
        Part part = another(shape);
        part.body = pose.body;
        part.openness = openness;
        part.cos = pose.cos;
        part.sin = pose.sin;
        part.fromX = -toX * pose.cos - toY * pose.sin;
        part.fromY = toX * pose.sin - toY * pose.cos;
        double along = toX * pose.sightX + toY * pose.sightY;
        double slope = (toY * pose.sightX - toX * pose.sightY) / along;
        span(part, pose.beam + axes.perRadian * slope, halfAngle(shape, pose, along, Math.abs(slope)));
    }

    /** An upper bound, by tangents from the line of sight, as if all of a shape were as near as its nearest point. */
    private static double halfAngle(Shape shape, Pose pose, double along, double slope) {
        double reach = shape.reach() * pose.sightLength;
        double breadth = shape.breadth(
                pose.sightX * pose.cos + pose.sightY * pose.sin, pose.sightY * pose.cos - pose.sightX * pose.sin);
        return along > reach
                ? SLACK + slope * slope * slope * (1 / 3.0) + (breadth + slope * reach) / (along - reach)
                : Double.POSITIVE_INFINITY;
    }

    /** A part that is very near, or may lie across the back of a scanner that sees all round, is tried on every beam. */
    private void span(Part part, double middle, double halfAngle) {
        double half = Math.abs(axes.perRadian) * halfAngle;
        boolean isBounded = Math.abs(middle - axes.middle) + half < axes.turn - axes.middle;
        part.start = isBounded ? Math.max(0, (int) (middle - half + 1)) : 0;
        part.end = isBounded ? Math.min(beams, (int) (middle + half + 1)) : beams;
    }

    private Part another(Shape shape) {
        if (count == parts.length) {
            parts = grown(parts, Part::new);
            shapes = Arrays.copyOf(shapes, parts.length);
        }
        shapes[count] = shape;
        return parts[count++];
    }

    private static <T> T[] grown(T[] pool, Supplier<T> another) {
        T[] grown = Arrays.copyOf(pool, pool.length * 3 / 2 + 16);
        Arrays.setAll(grown, k -> k < pool.length ? pool[k] : another.get());
        return grown;
    }
}
