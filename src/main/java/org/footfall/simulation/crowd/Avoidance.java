package org.footfall.simulation.crowd;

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
    private int[] threats = new int[0];
    double directionX;
    double directionY;

    Avoidance(Surroundings around) {
        this.around = around;
    }

    /** Sets {@link #directionX} and {@link #directionY} for a mover that wants to go along a unit direction. */
    void bend(Mover mover, double alongX, double alongY, double speed) {
        directionX = alongX;
        directionY = alongY;
        keepOffWalls(mover, alongX, alongY);
        if (around.leastGap < PUSH_RANGE) {
            keepOffBodies(mover, alongX, alongY);
        }
        // Somebody in a queue does not swerve from those ahead, whom they are not catching up.
        double pace = Math.min(speed, mover.speed() + SPURT);
        for (int threat = findThreats(mover, pace * alongX, pace * alongY) - 1; threat >= 0; threat--) {
            swerve(mover, threats[threat], pace * alongX, pace * alongY);
        }
        double length = Plane.length(directionX, directionY);
        directionX = length > 1e-9 ? directionX / length : alongX;
        directionY = length > 1e-9 ? directionY / length : alongY;
    }

    private void keepOffWalls(Mover mover, double alongX, double alongY) {
        for (int k = 0; k < around.wallCount; k++) {
            // A wall only turns people aside, or a narrow door would turn them back.
            double aside = WALL_PUSH * fade(around.gap[k] / WALL_RANGE) * around.left(k, alongX, alongY);
            directionX += aside * alongY;
            directionY -= aside * alongX;
            // A person slides along a wall on touching it. A vehicle cannot, and must steer along it beforehand.
            if (mover.isVehicle()) {
                backOff(
                        k,
                        Plane.positive(around.ahead(k, directionX, directionY))
                                * fade(around.gap[k] / VEHICLE_WALL_RANGE));
            }
        }
    }

    private void keepOffBodies(Mover mover, double alongX, double alongY) {
        for (int k = around.wallCount; k < around.count; k++) {
            if (around.gap[k] < PUSH_RANGE && around.mover(k) != mover.hitch) {
                backOff(k, PUSH * fade(around.gap[k] / PUSH_RANGE) * (1 + around.ahead(k, alongX, alongY)) / 2);
            }
        }
    }

    private void backOff(int k, double push) {
        directionX -= push * around.towardX[k];
        directionY -= push * around.towardY[k];
    }

    /** Lists those ahead whose gap would close within the horizon at a velocity. It counts the strangers near too. */
    private int findThreats(Mover mover, double vx, double vy) {
        if (threats.length < around.count) {
            threats = new int[2 * around.count];
        }
        int found = 0;
        int strangers = 0;
        for (int k = around.wallCount; k < around.count; k++) {
            CrowdState.Still other = around.still(k);
            double ahead = around.ahead(k, vx, vy);
            double closing = ahead - around.ahead(k, other.vx, other.vy);
            strangers += Plane.under(around.distance[k], CROWD_RADIUS) & Integer.signum(other.party ^ mover.party);
            threats[found] = k;
            found += Plane.under(0, ahead) & Plane.under(0.05, closing) & Plane.under(around.gap[k], closing * HORIZON);
        }
        mover.strangersNear = strangers;
        return found;
    }

    private void swerve(Mover mover, int k, double vx, double vy) {
        CrowdState.Still other = around.still(k);
        boolean stranger = other.party != mover.party;
        if (!stranger && around.mover(k) == mover.hitch) {
            return;
        }
        double closingX = vx - other.vx;
        double closingY = vy - other.vy;
        double perSpeed = 1 / Plane.length(closingX, closingY);
        double miss = around.distance[k] * around.left(k, closingX, closingY) * perSpeed + KEEP_RIGHT;
        double berth = around.distance[k] - around.gap[k] + (stranger ? BERTH : 0);
        double urgency = (other.isVehicle ? HEED_OF_VEHICLES : 1)
                * Plane.positive(1 - Math.abs(miss) * (1 / berth))
                * fade(around.gap[k] / (around.ahead(k, closingX, closingY) * HORIZON));
        double swerve = Math.copySign(SWERVE * urgency, miss) * perSpeed;
        directionX += swerve * closingY;
        directionY -= swerve * closingX;
    }

    /** From 1 at 0 down to nothing at 1 and beyond. */
    private static double fade(double x) {
        return Plane.positive(1 - x) * (1 - x);
    }
}
