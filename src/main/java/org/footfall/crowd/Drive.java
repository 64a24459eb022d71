package org.footfall.crowd;

import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.track.Ticks;

/**
 * A vehicle's step: along its heading only, on an arc no tighter than its turning radius. It tries a few arcs, and
 * takes the one that best combines the wanted turn with free travel. The limits of a {@link Stride} hold for both ends
 * of its axis.
 */
final class Drive {
    private static final double[] LOCKS = {0, -1, 1, -0.5, 0.5};
    private static final double ACCELERATION = 1.2;
    private static final double REVERSE_SPEED = 0.4;
    private static final double LOOK_AHEAD = 0.8;
    private static final double CRAWL = 0.04;
    private static final double BEHIND = Math.toRadians(110);
    private static final int PATIENCE_AT_WALLS = 2;
    private static final int PATIENCE_WITH_PEOPLE = 25;

    private final Surroundings around;
    private final Avoidance avoidance;

    Drive(Surroundings around, Avoidance avoidance) {
        this.around = around;
        this.avoidance = avoidance;
    }

    void plan(Mover vehicle) {
        double wanted = vehicle.wantedSpeed();
        if (wanted == 0) {
            roll(vehicle, 0, 0);
            return;
        }
        avoidance.bend(vehicle, vehicle.wantX / wanted, vehicle.wantY / wanted, wanted);
        double error = Plane.wrap(FastMath.atan2(avoidance.directionY, avoidance.directionX) - vehicle.heading);
        Gearbox gearbox = vehicle.gearbox;
        boolean backward = Math.abs(error) > BEHIND && (vehicle.precedence.isYielding() || !hasRoomToTurn(vehicle));
        error = backward ? Plane.wrap(error + Math.PI) : error;
        int gear = gearbox.isManoeuvring() ? gearbox.gear() : backward ? -1 : 1;
        double lock = gearbox.isManoeuvring()
                ? gearbox.lock()
                : Plane.clamp(2 * error / LOOK_AHEAD * vehicle.build.turningRadius(), -1, 1);
        double speed = gear < 0 || gearbox.isManoeuvring()
                ? REVERSE_SPEED
                : Math.min(wanted, Math.max(REVERSE_SPEED, wanted * (1 - Math.abs(error) / 2)));
        double rolling = gear * (vehicle.vx * vehicle.headingX + vehicle.vy * vehicle.headingY);
        speed = Math.min(speed, Math.max(0, rolling) + ACCELERATION * Ticks.SECONDS);
        speed = Math.min(speed, avoidance.safeSpeed(vehicle, gear * vehicle.headingX, gear * vehicle.headingY));

        lock = bestLock(vehicle, gear, lock);
        double walled = travel(vehicle, gear, lock, around.wallCount) * Ticks.PER_SECOND;
        speed = Math.min(speed, travel(vehicle, gear, lock, around.count) * Ticks.PER_SECOND);
        roll(vehicle, gear * speed, speed * lock / vehicle.build.turningRadius());
        gearbox.update(
                speed > Math.min(CRAWL, wanted / 2),
                walled < CRAWL ? PATIENCE_AT_WALLS : PATIENCE_WITH_PEOPLE,
                gear,
                error,
                vehicle.dice);
    }

    /** Whether the walls on its two sides are further apart than it is long. */
    private boolean hasRoomToTurn(Mover vehicle) {
        double left = 1;
        double right = 1;
        for (int k = 0; k < around.wallCount; k++) {
            double aside = vehicle.headingX * around.towardY[k] - vehicle.headingY * around.towardX[k];
            left = aside > 0.5 ? Math.min(left, around.gap[k]) : left;
            right = aside < -0.5 ? Math.min(right, around.gap[k]) : right;
        }
        return left + right > 2 * vehicle.halfAxis + 0.2;
    }

    private double bestLock(Mover vehicle, int gear, double wanted) {
        double best = wanted;
        double bestScore = score(vehicle, gear, wanted, wanted);
        for (double lock : LOCKS) {
            double score = score(vehicle, gear, lock, wanted);
            if (score > bestScore) {
                best = lock;
                bestScore = score;
            }
        }
        return best;
    }

    private double score(Mover vehicle, int gear, double lock, double wanted) {
        return Math.min(0.1, travel(vehicle, gear, lock, around.count)) * (1.3 - Math.abs(lock - wanted));
    }

    /** How far it may go along an arc in one step, given the first {@code count} of its surroundings. */
    private double travel(Mover vehicle, int gear, double lock, int count) {
        double swing = lock / vehicle.build.turningRadius() * vehicle.halfAxis;
        double travel = Double.POSITIVE_INFINITY;
        for (int k = 0; k < count; k++) {
            double ahead = vehicle.headingX * around.towardX[k] + vehicle.headingY * around.towardY[k];
            double aside = vehicle.headingX * around.towardY[k] - vehicle.headingY * around.towardX[k];
            double room = k < around.wallCount || around.mover(k) == vehicle.hitch ? around.gap[k] : around.gap[k] / 2;
            for (int end = -1; end <= 1; end += 2) {
                double closing = gear * ahead + end * swing * aside;
                double setBack = vehicle.halfAxis * (Math.abs(ahead) - end * ahead);
                travel = closing > 1e-9 ? Math.min(travel, (room + setBack) / closing) : travel;
            }
        }
        return travel;
    }

    private static void roll(Mover vehicle, double speed, double turnRate) {
        vehicle.vx = speed * vehicle.headingX;
        vehicle.vy = speed * vehicle.headingY;
        vehicle.turnRate = turnRate;
    }
}
