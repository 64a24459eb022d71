package org.footfall.crowd;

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

    /** The top speed along a unit direction. */
    double limit(Mover mover, double alongX, double alongY) {
        double free = Double.POSITIVE_INFINITY;
        double crowd = 0;
        for (int k = around.wallCount; k < around.count; k++) {
            double ahead = around.distance[k] * (around.towardX[k] * alongX + around.towardY[k] * alongY);
            double aside = around.distance[k] * (around.towardY[k] * alongX - around.towardX[k] * alongY);
            // No lane is wider than the view. One test in place of two is mispredicted less.
            if (Math.min(ahead, VIEW_HALF_WIDTH - Math.abs(aside)) <= 0) {
                continue;
            }
            double offLane = aside / (LANE * (around.distance[k] - around.gap[k]));
            boolean stranger = around.frozen.party[around.index[k]] != mover.party;
            if (Math.abs(offLane) < 1 && (stranger || around.mover(k) != mover.hitch)) {
                free = Math.min(free, around.gap[k] / bump(offLane));
            }
            double receding = around.frozen.vx[around.index[k]] * alongX + around.frozen.vy[around.index[k]] * alongY;
            crowd += stranger
                    ? bump(ahead / VIEW_LENGTH)
                            * bump(aside / VIEW_HALF_WIDTH)
                            / (1 + DISCOUNT_PER_SPEED * Math.max(0, receding))
                    : 0;
        }
        double density = crowd / (2 / 3.0 * VIEW_LENGTH * freeWidth(alongX, alongY));
        return Math.min(free / TIME_GAP, Math.max(SHUFFLE, CAPACITY * (1 / density - 1 / JAM_DENSITY)));
    }

    /** The integral of the view's weight across the way, up to the walls on either side. */
    private double freeWidth(double alongX, double alongY) {
        double left = 1;
        double right = 1;
        for (int k = 0; k < around.wallCount; k++) {
            double aside = around.towardY[k] * alongX - around.towardX[k] * alongY;
            double reach = around.distance[k] / (Math.abs(aside) * VIEW_HALF_WIDTH);
            left = aside > 0 ? Math.min(left, reach) : left;
            right = aside < 0 ? Math.min(right, reach) : right;
        }
        return VIEW_HALF_WIDTH * (0.01 + left - left * left * left / 3 + right - right * right * right / 3);
    }

    /** From 1 at 0 down to nothing at ±1 and beyond. */
    private static double bump(double x) {
        return Math.max(0, 1 - x * x);
    }
}
