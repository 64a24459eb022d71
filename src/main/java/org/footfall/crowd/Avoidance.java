package org.footfall.crowd;

import org.footfall.math.Plane;

/**
 * Bends the direction that a mover wants: away from close bodies and walls, and away from those who are on a collision
 * course. It sets a direction and not a force, so nothing overshoots and 0.1 s steps are stable.
 */
final class Avoidance {

    /** Strengths are relative to the wanted direction, which has length 1. Ranges are gaps in metres. */
    private static final double PUSH = 2;

    private static final double PUSH_RANGE = 0.25;
    private static final double WALL_PUSH = 0.35;
    private static final double WALL_RANGE = 0.25;
    private static final double SWERVE = 0.85;

    /** One swerves this much more from a vehicle, which cannot do its half. */
    private static final double HEED_OF_VEHICLES = 2.5;

    /** A collision that is further off, in seconds, is ignored. */
    private static final double HORIZON = 2.1;

    /** By how much one expects to speed up, in m/s. */
    private static final double SPURT = 0.3;

    private static final double VEHICLE_WALL_RANGE = 0.4;

    /** The gap at which strangers like to pass. */
    private static final double BERTH = 0.42;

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
            // A person slides along a wall on touching it. A vehicle cannot, and must steer along it beforehand.
            double into = mover.isVehicle() ? Math.max(0, sumX * around.towardX[k] + sumY * around.towardY[k]) : 0;
            sumX -= into * fade(around.gap[k] / VEHICLE_WALL_RANGE) * around.towardX[k];
            sumY -= into * fade(around.gap[k] / VEHICLE_WALL_RANGE) * around.towardY[k];
        }
        // Somebody in a queue does not swerve from those ahead, whom they are not catching up.
        double pace = Math.min(speed, mover.speed() + SPURT);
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
            if (around.gap[k] < PUSH_RANGE) {
                double push = PUSH * fade(around.gap[k] / PUSH_RANGE) * (1 + ahead) / 2;
                sumX -= push * towardX;
                sumY -= push * towardY;
            }
            double closingX = pace * alongX - frozen.vx[other];
            double closingY = pace * alongY - frozen.vy[other];
            double closing = closingX * towardX + closingY * towardY;
            if (Math.min(ahead, Math.min(closing - 0.05, closing * HORIZON - around.gap[k])) > 0) {
                double relative = Plane.length(closingX, closingY);
                double miss = around.distance[k] * (closingX * towardY - closingY * towardX) / relative + KEEP_RIGHT;
                double berth = around.distance[k] - around.gap[k] + (stranger ? BERTH : 0);
                double heed = frozen.halfAxis[other] > 0 ? HEED_OF_VEHICLES : 1;
                double urgency =
                        heed * Math.max(0, 1 - Math.abs(miss) / berth) * fade(around.gap[k] / closing / HORIZON);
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

    /** From 1 at 0 down to nothing at 1 and beyond. */
    private static double fade(double x) {
        return x < 1 ? (1 - x) * (1 - x) : 0;
    }
}
