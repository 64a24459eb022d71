package org.footfall.laser;

import java.util.Arrays;
import java.util.List;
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
 * them, and tests each part of a body only against the beams that its bounding circle subtends.
 */
final class BeamCaster {
    static final int NO_BODY = -1;

    /** Radians of gait a second, near enough for the fraction of a tick between a body's state and a scan. */
    private static final double GAIT_RATE = 5.5;

    private final Scanner scanner;
    private final ScannerModel model;
    private final double beamInterval;
    private final Dice dice;
    private final double[] directionX;
    private final double[] directionY;
    private final float[] toWalls;

    /** For each beam of the latest sweep, the index of the body that it hit, or {@link #NO_BODY}. */
    final int[] hit;

    /** For each beam, the index of the wall that it meets when no body is in the way, or -1. */
    final int[] wall;

    private float[] ranges = new float[0];

    /** {@code beamInterval} is the time from one beam to the next. */
    BeamCaster(Scanner scanner, ScannerModel model, List<Segment> walls, double beamInterval, Dice dice) {
        this.scanner = scanner;
        this.model = model;
        this.beamInterval = beamInterval;
        this.dice = dice;
        directionX = new double[model.beams()];
        directionY = new double[model.beams()];
        toWalls = new float[model.beams()];
        hit = new int[model.beams()];
        wall = new int[model.beams()];
        for (int beam = 0; beam < model.beams(); beam++) {
            double direction = scanner.direction(model.firstAngle() + beam * model.step());
            directionX[beam] = FastMath.cos(direction);
            directionY[beam] = FastMath.sin(direction);
            double nearest = Double.POSITIVE_INFINITY;
            wall[beam] = -1;
            for (int index = 0; index < walls.size(); index++) {
                double range = walls.get(index)
                        .rayDistance(scanner.at().x(), scanner.at().y(), directionX[beam], directionY[beam]);
                if (range < nearest) {
                    nearest = range;
                    wall[beam] = index;
                }
            }
            toWalls[beam] = (float) nearest;
        }
    }

    /** A sweep that starts when the bodies have moved on for some seconds. Each is met where it is when the beam comes by. */
    float[] cast(List<Body> bodies, double seconds) {
        ranges = toWalls.clone();
        Arrays.fill(hit, NO_BODY);
        for (int index = 0; index < bodies.size(); index++) {
            Body body = bodies.get(index);
            double beam = Plane.clamp(
                    beamAt(body.x() - scanner.at().x(), body.y() - scanner.at().y()), 0, ranges.length);
            draw(body, index, seconds + beam * beamInterval);
        }
        return ranges;
    }

    /** The beam that points along an offset, as a fraction, within half a turn of the middle one. */
    double beamAt(double toX, double toY) {
        double bearing = Plane.wrap(FastMath.atan2(toY, toX) - scanner.heading());
        return ((scanner.upsideDown() ? -bearing : bearing) - model.firstAngle()) / model.step();
    }

    private void draw(Body body, int index, double seconds) {
        double toX = body.x() + body.vx() * seconds - scanner.at().x();
        double toY = body.y() + body.vy() * seconds - scanner.at().y();
        if (Plane.length(toX, toY) > model.maxRange() + 1) {
            return;
        }
        double facing = body.heading() + body.turnRate() * seconds;
        double cos = FastMath.cos(facing);
        double sin = FastMath.sin(facing);
        Silhouette.cut(
                body,
                scanner.height(),
                body.gait() + GAIT_RATE * seconds,
                (shape, ahead, left, openness) -> draw(
                        shape,
                        toX + ahead * cos - left * sin,
                        toY + ahead * sin + left * cos,
                        cos,
                        sin,
                        openness,
                        index));
    }

    private void draw(Shape shape, double toX, double toY, double cos, double sin, double openness, int index) {
        double fromX = -toX * cos - toY * sin;
        double fromY = toX * sin - toY * cos;
        double outside = toX * toX + toY * toY - shape.reach() * shape.reach();
        // The tangent of the half angle is a cheap upper bound on it.
        double halfWidth =
                (outside > 0 ? Math.min(Math.PI, shape.reach() / Math.sqrt(outside)) : Math.PI) / model.step();
        double middle = beamAt(toX, toY);
        for (int turns = -1; turns <= 1; turns++) {
            double centre = middle + turns * Plane.TURN / model.step();
            int last = Math.min(ranges.length - 1, (int) Math.floor(centre + halfWidth));
            for (int beam = Math.max(0, (int) Math.ceil(centre - halfWidth)); beam <= last; beam++) {
                double dx = directionX[beam] * cos + directionY[beam] * sin;
                double dy = directionY[beam] * cos - directionX[beam] * sin;
                double range = shape.rayDistance(fromX, fromY, dx, dy);
                if (openness > 0 && range < ranges[beam] && dice.chance(openness)) {
                    // Through the near side of a frame: the far side may still stop it.
                    double beyond = range + 2 * shape.reach();
                    range = dice.chance(openness)
                            ? Double.POSITIVE_INFINITY
                            : beyond - shape.rayDistance(fromX + beyond * dx, fromY + beyond * dy, -dx, -dy);
                }
                if (range < ranges[beam] && range > 0) {
                    ranges[beam] = (float) range;
                    hit[beam] = index;
                }
            }
        }
    }
}
