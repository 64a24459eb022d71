package org.footfall.simulation.laser;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.math.Segment;
import org.footfall.simulation.laser.Projection.Part;
import org.footfall.site.Scanner;
import org.footfall.site.ScannerModel;
import org.footfall.truth.Body;
import org.footfall.truth.Shape;

/**
 * Exact ranges for one scanner, as a polar depth buffer. The ranges to the walls are worked out once. A sweep copies
 * them, and tests each part of a body only against the beams of its {@link Projection}.
 */
final class BeamCaster {
    static final int NO_BODY = -1;

    final Projection projection;

    /** For each beam, the index of the wall that it meets when no body is in the way, or -1. */
    final int[] wall;

    private final RandomStream dice;
    private final double[] directionX;
    private final double[] directionY;
    private final long[] toWalls;

    /**
     * For each beam, the bits of its range above one more than its body's index. Lesser ranges have lesser keys, and a
     * negative or NaN one has a greater key than any, so the nearest hit is found without a branch.
     */
    private final long[] nearest;

    /** {@code beamInterval} is the time from one beam to the next. */
    BeamCaster(Scanner scanner, ScannerModel model, List<Segment> walls, double beamInterval, RandomStream dice) {
        this.dice = dice;
        double farthest = model.maxRange() + 1;
        projection = new Projection(scanner, model, farthest, beamInterval);
        directionX = new double[model.beams()];
        directionY = new double[model.beams()];
        toWalls = new long[model.beams()];
        nearest = new long[model.beams()];
        wall = new int[model.beams()];
        Point eye = scanner.at();
        int[] inRange = IntStream.range(0, walls.size())
                .filter(index -> walls.get(index).distance(eye.x(), eye.y()) < farthest)
                .toArray();
        for (int beam = 0; beam < model.beams(); beam++) {
            double direction = scanner.direction(model.firstAngle() + beam * model.step());
            directionX[beam] = FastMath.cos(direction);
            directionY[beam] = FastMath.sin(direction);
            double least = Double.POSITIVE_INFINITY;
            wall[beam] = -1;
            for (int index : inRange) {
                double range = walls.get(index).rayDistance(eye.x(), eye.y(), directionX[beam], directionY[beam]);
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
        projection.layOut(bodies, seconds);
        System.arraycopy(toWalls, 0, nearest, 0, nearest.length);
        for (int k = 0; k < projection.count; k++) {
            draw(projection.shapes[k], projection.parts[k]);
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
        for (int k = 0; k < projection.count; k++) {
            Part part = projection.parts[k];
            if (!bodies.get(part.body) && isHit(part, beams)) {
                bodies.set(part.body);
            }
        }
    }

    private boolean isHit(Part part, IntPredicate beams) {
        for (int beam = part.start; beam < part.end; beam++) {
            if (hit(beam) == part.body && beams.test(beam)) {
                return true;
            }
        }
        return false;
    }

    private static long key(double range, int body) {
        return (Integer.toUnsignedLong(Float.floatToRawIntBits((float) range)) << 31) | (body + 1);
    }

    private void draw(Shape shape, Part part) {
        if (shape instanceof Shape.Ellipse solid && part.openness == 0) {
            // Nearly all beams come this way, and a loop of its own is compiled far better.
            for (int beam = part.start; beam < part.end; beam++) {
                nearest[beam] = Math.min(
                        nearest[beam],
                        key(solid.rayDistance(part.fromX, part.fromY, ahead(part, beam), left(part, beam)), part.body));
            }
        } else {
            for (int beam = part.start; beam < part.end; beam++) {
                meetFrame(shape, part, beam);
            }
        }
    }

    private void meetFrame(Shape shape, Part part, int beam) {
        double dx = ahead(part, beam);
        double dy = left(part, beam);
        double range = shape.rayDistance(part.fromX, part.fromY, dx, dy);
        if (part.openness > 0 && key(range, part.body) < nearest[beam] && dice.chance(part.openness)) {
            // Through the near side: the far side may still stop it.
            double beyond = range + 2 * shape.reach();
            range = dice.chance(part.openness)
                    ? Double.NaN
                    : beyond - shape.rayDistance(part.fromX + beyond * dx, part.fromY + beyond * dy, -dx, -dy);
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
