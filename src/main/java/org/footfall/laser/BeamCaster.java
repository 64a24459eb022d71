package org.footfall.laser;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Dice;
import org.footfall.math.Plane;
import org.footfall.math.Segment;
import org.footfall.site.Scanner;
import org.footfall.site.ScannerModel;
import org.footfall.truth.Body;
import org.footfall.truth.Shape;

/**
 * Exact ranges for one scanner, as a polar depth buffer. The ranges to the walls are worked out once. A sweep copies
 * them, and tests each part of a body only against the beams that its breadth subtends.
 */
final class BeamCaster implements Silhouette.Parts {
    static final int NO_BODY = -1;

    /** Radians of gait a second, near enough for the fraction of a tick between a body's state and a scan. */
    private static final double GAIT_RATE = 5.5;

    /** More than the error of {@link Plane#bearing}, in radians. */
    private static final double SLACK = 4e-5;

    private final Scanner scanner;
    private final Axes axes;
    private final double farthest;
    private final double beamInterval;
    private final Dice dice;
    private final double[] directionX;
    private final double[] directionY;
    private final long[] toWalls;

    /** For each beam, the index of the wall that it meets when no body is in the way, or -1. */
    final int[] wall;

    /**
     * For each beam, the bits of its range above one more than its body's index. Lesser ranges have lesser keys, and a
     * negative or NaN one has a greater key than any, so the nearest hit is found without a branch.
     */
    private final long[] nearest;

    /** The body that is being drawn: its index, its place as seen from the scanner, and the way that it faces. */
    private int body;

    private double bodyX;
    private double bodyY;
    private double cos;
    private double sin;

    /** The line of sight to where that body was at its tick, and the beam along it. */
    private double sightX;

    private double sightY;
    private double sightLength;
    private double sightBeam;

    /** All parts are laid out before any is drawn, so that the processor can work on several at once. */
    private Part[] parts = new Part[0];

    private int count;

    /** A shape, the scanner's place in the shape's own axes, and the beams that may meet it. */
    private record Part(
            Shape shape,
            double openness,
            int body,
            double cos,
            double sin,
            double fromX,
            double fromY,
            int start,
            int end) {}

    /** The direction of the middle beam, and how beams are counted from it. */
    private record Axes(double cos, double sin, double middle, double perRadian) {}

    /** {@code beamInterval} is the time from one beam to the next. */
    BeamCaster(Scanner scanner, ScannerModel model, List<Segment> walls, double beamInterval, Dice dice) {
        this.scanner = scanner;
        this.beamInterval = beamInterval;
        this.dice = dice;
        farthest = model.maxRange() + 1;
        axes = new Axes(
                FastMath.cos(scanner.heading()),
                FastMath.sin(scanner.heading()),
                -model.firstAngle() / model.step(),
                (scanner.upsideDown() ? -1 : 1) / model.step());
        directionX = new double[model.beams()];
        directionY = new double[model.beams()];
        toWalls = new long[model.beams()];
        nearest = new long[model.beams()];
        wall = new int[model.beams()];
        int[] inRange = IntStream.range(0, walls.size())
                .filter(index ->
                        walls.get(index).distance(scanner.at().x(), scanner.at().y()) < farthest)
                .toArray();
        for (int beam = 0; beam < model.beams(); beam++) {
            double direction = scanner.direction(model.firstAngle() + beam * model.step());
            directionX[beam] = FastMath.cos(direction);
            directionY[beam] = FastMath.sin(direction);
            double least = Double.POSITIVE_INFINITY;
            wall[beam] = -1;
            for (int index : inRange) {
                double range = walls.get(index)
                        .rayDistance(scanner.at().x(), scanner.at().y(), directionX[beam], directionY[beam]);
                if (range < least) {
                    least = range;
                    wall[beam] = index;
                }
            }
            toWalls[beam] = key(least, NO_BODY);
        }
    }

    /** A sweep that starts when the bodies have moved on for some seconds. Each is met where it is when the beam comes by. */
    float[] cast(List<Body> bodies, double seconds) {
        // Storing into a new array makes no work for the collector.
        parts = new Part[count + 16];
        count = 0;
        System.arraycopy(toWalls, 0, nearest, 0, nearest.length);
        for (body = 0; body < bodies.size(); body++) {
            cut(bodies.get(body), seconds);
        }
        for (int k = 0; k < count; k++) {
            draw(parts[k]);
        }
        float[] ranges = new float[nearest.length];
        for (int beam = 0; beam < ranges.length; beam++) {
            ranges[beam] = Float.intBitsToFloat((int) (nearest[beam] >>> 31));
        }
        return ranges;
    }

    /** The index of the body that a beam of the latest sweep hit, or {@link #NO_BODY}. */
    int hit(int beam) {
        return ((int) nearest[beam] & Integer.MAX_VALUE) - 1;
    }

    /** Marks the index of each body that one of some beams of the latest sweep hit. */
    void mark(IntPredicate beams, BitSet bodies) {
        for (int k = 0; k < count; k++) {
            Part part = parts[k];
            for (int beam = bodies.get(part.body) ? part.end : part.start; beam < part.end; beam++) {
                if (hit(beam) == part.body && beams.test(beam)) {
                    bodies.set(part.body);
                    break;
                }
            }
        }
    }

    private static long key(double range, int body) {
        return (Integer.toUnsignedLong(Float.floatToRawIntBits((float) range)) << 31) | (body + 1);
    }

    /** The beam that points along an offset, as a fraction, within half a turn of the middle one. */
    double beamAt(double toX, double toY) {
        return axes.middle
                + axes.perRadian * Plane.bearing(toX * axes.cos + toY * axes.sin, toY * axes.cos - toX * axes.sin);
    }

    private void cut(Body next, double start) {
        sightX = next.x() - scanner.at().x();
        sightY = next.y() - scanner.at().y();
        sightLength = Plane.length(sightX, sightY);
        if (sightLength > farthest) {
            return;
        }
        sightBeam = beamAt(sightX, sightY);
        double seconds = beamInterval == 0 ? start : start + Plane.clamp(sightBeam, 0, nearest.length) * beamInterval;
        bodyX = sightX + next.vx() * seconds;
        bodyY = sightY + next.vy() * seconds;
        double facing = next.heading() + next.turnRate() * seconds;
        cos = Plane.cos(facing);
        sin = Plane.sin(facing);
        Silhouette.cut(next, scanner.height(), next.gait() + GAIT_RATE * seconds, this);
    }

    @Override
    public void add(Shape shape, double ahead, double left, double openness) {
        double toX = bodyX + ahead * cos - left * sin;
        double toY = bodyY + ahead * sin + left * cos;
        double fromX = -toX * cos - toY * sin;
        double fromY = toX * sin - toY * cos;
        // Its beams are bounded by tangents from the line of sight, as if all of it were as near as its nearest point.
        double along = toX * sightX + toY * sightY;
        double reach = shape.reach() * sightLength;
        double middle = axes.middle;
        double half = Double.POSITIVE_INFINITY;
        if (3 * along > 4 * reach) {
            double slope = (toY * sightX - toX * sightY) / along;
            double off = Math.abs(slope);
            double breadth = shape.breadth(sightX * cos + sightY * sin, sightY * cos - sightX * sin);
            middle = sightBeam + axes.perRadian * slope;
            half = Math.abs(axes.perRadian)
                    * (SLACK + off * off * off * (1 / 3.0) + (breadth + off * reach) / (along - reach));
        }
        double turn = Math.copySign(Plane.TURN * axes.perRadian, axes.middle - middle);
        if (2 * half >= Math.abs(turn)) {
            keep(shape, fromX, fromY, openness, -1, nearest.length);
            return;
        }
        keep(shape, fromX, fromY, openness, middle - half, middle + half);
        if (Math.abs(middle + turn - axes.middle) - half <= axes.middle) {
            keep(shape, fromX, fromY, openness, middle + turn - half, middle + turn + half);
        }
    }

    private void keep(Shape shape, double fromX, double fromY, double openness, double first, double last) {
        if (count == parts.length) {
            parts = Arrays.copyOf(parts, 2 * count);
        }
        parts[count++] = new Part(
                shape,
                openness,
                body,
                cos,
                sin,
                fromX,
                fromY,
                Math.max(0, (int) (first + 1)),
                Math.min(nearest.length, (int) (last + 1)));
    }

    private void draw(Part part) {
        if (part.shape instanceof Shape.Ellipse solid && part.openness == 0) {
            // Nearly all beams come this way, and a loop of its own is compiled far better.
            for (int beam = part.start; beam < part.end; beam++) {
                nearest[beam] = Math.min(
                        nearest[beam],
                        key(solid.rayDistance(part.fromX, part.fromY, ahead(part, beam), left(part, beam)), part.body));
            }
        } else {
            for (int beam = part.start; beam < part.end; beam++) {
                meetFrame(part, beam);
            }
        }
    }

    private void meetFrame(Part part, int beam) {
        double dx = ahead(part, beam);
        double dy = left(part, beam);
        double range = part.shape.rayDistance(part.fromX, part.fromY, dx, dy);
        if (part.openness > 0 && key(range, part.body) < nearest[beam] && dice.chance(part.openness)) {
            // Through the near side: the far side may still stop it.
            double beyond = range + 2 * part.shape.reach();
            range = dice.chance(part.openness)
                    ? Double.NaN
                    : beyond - part.shape.rayDistance(part.fromX + beyond * dx, part.fromY + beyond * dy, -dx, -dy);
        }
        nearest[beam] = Math.min(nearest[beam], key(range, part.body));
    }

    private double ahead(Part part, int beam) {
        return directionX[beam] * part.cos + directionY[beam] * part.sin;
    }

    private double left(Part part, int beam) {
        return directionY[beam] * part.cos - directionX[beam] * part.sin;
    }
}
