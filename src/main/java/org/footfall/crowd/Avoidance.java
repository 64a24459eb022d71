package org.footfall.crowd;

import org.footfall.math.Plane;

/**
 * Turns the velocity that a mover wants into one that respects others: a speed-based model with anticipation. The
 * direction bends away from close bodies and walls, and from those who are on a collision course. The speed keeps a
 * time gap to whoever is ahead in that direction. There is no inertia to overshoot, so 0.1 s steps are stable.
 */
final class Avoidance {
    static double TIME_GAP = Tune.get("TIME_GAP", 1.0);
    static double LEAD = Tune.get("LEAD", 0.2);
    static double SLIP = Tune.get("SLIP", 0.1);
    static double LANE = Tune.get("LANE", 1.05);
    static double PUSH = Tune.get("PUSH", 1.0);
    static double PUSH_RANGE = Tune.get("PUSH_RANGE", 0.35);
    static double WALL_PUSH = Tune.get("WALL_PUSH", 0.7);
    static double WALL_RANGE = Tune.get("WALL_RANGE", 0.25);
    static double SWERVE = Tune.get("SWERVE", 1.2);
    static double HORIZON = Tune.get("HORIZON", 3);
    static double BERTH = Tune.get("BERTH", 0.25);

    /** Those who meet dead ahead both go to their right. */
    private static final double KEEP_RIGHT = 0.03;

    private static final double CROWD_RADIUS = 1.5;

    private final Surroundings around;
    double directionX;
    double directionY;

    Avoidance(Surroundings around) {
        this.around = around;
    }

    /** Sets {@link #directionX} and {@link #directionY} for a mover that wants to go along a unit direction. */
    void bend(Mover mover, double alongX, double alongY, double speed) {
        Snapshot frozen = around.frozen;
        double sumX = alongX;
        double sumY = alongY;
        for (int k = 0; k < around.wallCount; k++) {
            double push = WALL_PUSH * fade(around.gap[k] / WALL_RANGE);
            // A wall only turns people aside, or a narrow door would turn them back.
            double aside = push * (around.towardY[k] * alongX - around.towardX[k] * alongY);
            sumX += aside * alongY;
            sumY -= aside * alongX;
        }
        int strangers = 0;
        for (int k = around.wallCount; k < around.count; k++) {
            int other = around.index[k];
            boolean stranger = frozen.party[other] != mover.party;
            if (!stranger && frozen.movers[other] == mover.hitch) {
                continue;
            }
            strangers += stranger && around.distance[k] < CROWD_RADIUS ? 1 : 0;
            double towardX = around.towardX[k];
            double towardY = around.towardY[k];
            double ahead = towardX * alongX + towardY * alongY;
            double push = PUSH * fade(around.gap[k] / PUSH_RANGE) * (1 + ahead) / 2;
            sumX -= push * towardX;
            sumY -= push * towardY;
            double closingX = speed * alongX - frozen.vx[other];
            double closingY = speed * alongY - frozen.vy[other];
            double closing = closingX * towardX + closingY * towardY;
            if (ahead > 0 && closing > 0.05) {
                double relative = Plane.length(closingX, closingY);
                double miss = around.distance[k] * (closingX * towardY - closingY * towardX) / relative + KEEP_RIGHT;
                double berth = around.distance[k] - around.gap[k] + (stranger ? BERTH : 0);
                double urgency = Math.max(0, 1 - Math.abs(miss) / berth) * fade(around.gap[k] / closing / HORIZON);
                double swerve = Math.copySign(SWERVE * urgency, miss) / relative;
                sumX += swerve * closingY;
                sumY -= swerve * closingX;
            }
        }
        mover.strangersNear = strangers;
        double length = Plane.length(sumX, sumY);
        directionX = length > 1e-9 ? sumX / length : alongX;
        directionY = length > 1e-9 ? sumY / length : alongY;
    }

    /** The speed along a unit direction that keeps the time gap to everybody ahead. */
    double safeSpeed(Mover mover, double alongX, double alongY) {
        double free = Double.POSITIVE_INFINITY;
        for (int k = around.wallCount; k < around.count; k++) {
            double ahead = around.towardX[k] * alongX + around.towardY[k] * alongY;
            double lane = LANE * (around.distance[k] - around.gap[k]);
            double aside = around.distance[k] * (around.towardY[k] * alongX - around.towardX[k] * alongY) / lane;
            if (ahead > 0 && Math.abs(aside) < 1 && around.mover(k) != mover.hitch) {
                double square = aside * aside;
                int other = around.index[k];
                double receding = Math.max(0, around.frozen.vx[other] * alongX + around.frozen.vy[other] * alongY);
                free = Math.min(free, (around.gap[k] + LEAD * receding + SLIP * square) / (1 - square * square));
            }
        }
        return free / TIME_GAP;
    }

    /** From 1 at 0 down to nothing at 1 and beyond. */
    private static double fade(double x) {
        return x < 1 ? (1 - x) * (1 - x) : 0;
    }
}
