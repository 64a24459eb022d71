package org.footfall.simulation.crowd;

import org.footfall.math.Plane;

/**
 * How fast a mover may go. It keeps a short time gap to whoever is directly ahead, and slows down as the crowd before
 * it thickens. Two rules are needed: in a doorway people follow each other more closely than in a corridor, because
 * they can see free floor beyond.
 */
final class Pacing {
    private static final double TIME_GAP = 0.25;

    /** Those who are moving away count for less of a crowd. */
    private static final double DISCOUNT_PER_SPEED = 0.35;

    /** The share of two radii within which somebody is directly ahead. */
    private static final double LANE = 0.68;

    private static final double VIEW_LENGTH = 2.4;
    private static final double VIEW_HALF_WIDTH = 0.8;

    /** With the jam density, this gives speed = capacity × (1 / density − 1 / jam density). */
    private static final double CAPACITY = 1.28;

    private static final double JAM_DENSITY = 7.3;

    /** No crowd slows anybody below this speed, though the time gap may. */
    private static final double SHUFFLE = 0.13;

    private final Surroundings around;

    Pacing(Surroundings around) {
        this.around = around;
    }

    /** As much of a speed as is allowed along a unit direction. */
    double limit(Mover mover, double alongX, double alongY, double speed) {
        double density = crowd(mover, alongX, alongY) / (2 / 3.0 * VIEW_LENGTH * freeWidth(alongX, alongY));
        double allowed = speed;
        if (density * (speed / CAPACITY + 1 / JAM_DENSITY) > 1) {
            allowed = Math.min(speed, Math.max(SHUFFLE, CAPACITY * (1 / density - 1 / JAM_DENSITY)));
        }
        return around.leastGap < allowed * TIME_GAP ? keepGap(mover, alongX, alongY, allowed) : allowed;
    }

    /** The strangers in view, each weighted by how squarely ahead it is. */
    private double crowd(Mover mover, double alongX, double alongY) {
        double crowd = 0;
        for (int k = around.wallCount; k < around.count; k++) {
            CrowdState.Still other = around.still(k);
            double ahead = around.distance[k] * around.ahead(k, alongX, alongY);
            double aside = around.distance[k] * around.left(k, alongX, alongY);
            double receding = Plane.positive(other.vx * alongX + other.vy * alongY);
            crowd += (Plane.under(0, ahead) & Integer.signum(other.party ^ mover.party))
                    * bump(ahead * (1 / VIEW_LENGTH))
                    * bump(aside * (1 / VIEW_HALF_WIDTH))
                    / (1 + DISCOUNT_PER_SPEED * receding);
        }
        return crowd;
    }

    private double keepGap(Mover mover, double alongX, double alongY, double speed) {
        double free = speed * TIME_GAP;
        for (int k = around.wallCount; k < around.count; k++) {
            if (around.gap[k] < free && around.ahead(k, alongX, alongY) > 0 && around.mover(k) != mover.hitch) {
                double aside = around.distance[k] * around.left(k, alongX, alongY);
                double inLane = bump(aside / (LANE * (around.distance[k] - around.gap[k])));
                free = around.gap[k] < free * inLane ? around.gap[k] / inLane : free;
            }
        }
        return free / TIME_GAP;
    }

    /** The integral of the view's weight across the way, up to the walls on either side. */
    private double freeWidth(double alongX, double alongY) {
        double left = 1;
        double right = 1;
        for (int k = 0; k < around.wallCount; k++) {
            double aside = around.left(k, alongX, alongY);
            double reach = around.distance[k] / (Math.abs(aside) * VIEW_HALF_WIDTH);
            left = aside > 0 ? Math.min(left, reach) : left;
            right = aside < 0 ? Math.min(right, reach) : right;
        }
        return VIEW_HALF_WIDTH * (0.01 + left + right - (left * left * left + right * right * right) * (1 / 3.0));
    }

    /** From 1 at 0 down to nothing at ±1 and beyond. */
    private static double bump(double x) {
        return Plane.positive(1 - x * x);
    }
}
