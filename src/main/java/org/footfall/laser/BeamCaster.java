package org.footfall.laser;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Scanner;
import org.footfall.site.ScannerModel;
import org.footfall.truth.Body;
import org.footfall.truth.Shape;

/**
 * Exact ranges for one scanner, as a polar depth buffer. The ranges to the walls are worked out once. A sweep copies
 * them, and tests each body only against the beams that its bounding circle subtends.
 */
final class BeamCaster {
    static final int NO_BODY = -1;

    private final Point origin;
    private final ScannerModel model;
    private final double heading;
    private final int handedness;
    private final double[] directionX;
    private final double[] directionY;
    private final float[] toWalls;

    BeamCaster(Scanner scanner, ScannerModel model, List<Segment> walls) {
        this.model = model;
        origin = scanner.at();
        heading = scanner.heading();
        handedness = scanner.upsideDown() ? -1 : 1;
        directionX = new double[model.beams()];
        directionY = new double[model.beams()];
        toWalls = new float[model.beams()];
        for (int beam = 0; beam < model.beams(); beam++) {
            double direction = scanner.direction(model.firstAngle() + beam * model.step());
            directionX[beam] = FastMath.cos(direction);
            directionY[beam] = FastMath.sin(direction);
            double nearest = Double.POSITIVE_INFINITY;
            for (Segment wall : walls) {
                nearest =
                        Math.min(nearest, wall.rayDistance(origin.x(), origin.y(), directionX[beam], directionY[beam]));
            }
            toWalls[beam] = (float) nearest;
        }
    }

    /**
     * The ranges when the bodies have moved on for some seconds. {@code hit} gets each beam's body, as an index into
     * the list, or {@link #NO_BODY}.
     */
    float[] cast(List<Body> bodies, double seconds, int[] hit) {
        float[] ranges = toWalls.clone();
        Arrays.fill(hit, NO_BODY);
        for (int index = 0; index < bodies.size(); index++) {
            draw(bodies.get(index), index, seconds, ranges, hit);
        }
        return ranges;
    }

    private void draw(Body body, int index, double seconds, float[] ranges, int[] hit) {
        double toX = body.x() + body.vx() * seconds - origin.x();
        double toY = body.y() + body.vy() * seconds - origin.y();
        double distance = Plane.length(toX, toY);
        Shape shape = body.shape();
        double reach = shape.reach();
        if (distance - reach > model.maxRange()) {
            return;
        }
        double facing = body.heading() + body.turnRate() * seconds;
        double cos = FastMath.cos(facing);
        double sin = FastMath.sin(facing);
        double fromX = -toX * cos - toY * sin;
        double fromY = toX * sin - toY * cos;
        // The tangent of the half angle is a cheap upper bound on it.
        double halfAngle =
                distance > reach ? Math.min(Math.PI, reach / Math.sqrt(distance * distance - reach * reach)) : Math.PI;
        double bearing = handedness * Plane.wrap(FastMath.atan2(toY, toX) - heading);
        for (int turns = -1; turns <= 1; turns++) {
            double centre = bearing + turns * Plane.TURN - model.firstAngle();
            int first = Math.max(0, (int) Math.ceil((centre - halfAngle) / model.step()));
            int last = Math.min(ranges.length - 1, (int) Math.floor((centre + halfAngle) / model.step()));
            for (int beam = first; beam <= last; beam++) {
                double dx = directionX[beam];
                double dy = directionY[beam];
                float range = (float) shape.rayDistance(fromX, fromY, dx * cos + dy * sin, dy * cos - dx * sin);
                if (range < ranges[beam]) {
                    ranges[beam] = range;
                    hit[beam] = index;
                }
            }
        }
    }
}
