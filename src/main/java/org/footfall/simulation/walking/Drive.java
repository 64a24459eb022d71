package org.footfall.simulation.walking;

import org.footfall.math.Plane;
import org.footfall.track.Ticks;

/**
 * A vehicle's step. It rolls along its heading, on an arc no tighter than its turning radius, and backward where there
 * is no room to turn round. Where it cannot roll, it is manoeuvred: it swivels and edges in any direction, slowly.
 */
final class Drive {
    private static final double ACCELERATION = 1.2;
    private static final double REVERSING_SPEED = 0.5;
    private static final double MANOEUVRING_SPEED = 0.28;
    private static final double SWIVEL_RATE = 0.9;
    private static final double AGILE = 0.7;
    private static final double LOOK_AHEAD = 0.8;
    private static final double SHARP_TURN = 1;
    private static final double ROOM_FOR_PUSHER = 0.35;
    private static final int TICKS_TO_BE_WEDGED = 25;

    private final Surroundings around;
    private final Avoidance avoidance;
    private final Contacts contacts;

    Drive(Surroundings around) {
        this.around = around;
        avoidance = new Avoidance(around);
        contacts = new Contacts(around);
    }

    void plan(Mover vehicle, int slot) {
        Helm helm = vehicle.helm;
        double wanted = helm.wanted;
        if (wanted == 0) {
            vehicle.move(0, 0, 0);
            return;
        }
        around.gatherClose(vehicle, slot);
        boolean cramped = isCramped(vehicle);
        vehicle.agility = cramped ? 0.1 : AGILE;
        avoidance.bend(vehicle);
        boolean cannotTurn =
                cramped || vehicle.member().isGivingWay() || !vehicle.member().isOnFloor();
        if (vehicle.hitch != null) {
            vehicle.hitch.cannotTurn = cannotTurn;
        }
        int gear = cannotTurn ? gear(vehicle) : 1;
        vehicle.gear = gear;
        double error = vehicle.angleTo(gear * avoidance.directionX, gear * avoidance.directionY);
        double ex = gear * vehicle.headingX;
        double ey = gear * vehicle.headingY;
        double rolling = Math.max(0, vehicle.vx * ex + vehicle.vy * ey);
        double top = gear > 0 ? wanted * (1 - Math.abs(error) / 2) : Math.min(wanted, REVERSING_SPEED);
        double speed = avoidance.limit(ex, ey, Math.min(top, rolling + ACCELERATION * Ticks.SECONDS));
        double tightest = 1 / vehicle.build.turningRadius();
        double turn = speed * Plane.clamp(2 * error / LOOK_AHEAD, -tightest, tightest);
        contacts.gather(vehicle, Math.max(speed, MANOEUVRING_SPEED));
        double share = contacts.share(speed * ex, speed * ey, turn);
        boolean slowTurn =
                speed < Math.min(0.1, wanted / 2) && (Math.abs(error) > 0.2 || !vehicle.member().progress.queueing);
        if (vehicle.wedged >= 0
                && Math.abs(error) < SHARP_TURN
                && !slowTurn
                && (share == 1 || share * speed > MANOEUVRING_SPEED)) {
            vehicle.move(share * speed * ex, share * speed * ey, share * turn);
            vehicle.wedged = 0;
        } else {
            manoeuvre(vehicle, wanted, cramped ? vehicle.angleTo(gear * helm.alongX, gear * helm.alongY) : error);
        }
    }

    /** With nothing in the way it turns on the spot. When it is wedged it backs off a little, and tries again. */
    private void manoeuvre(Mover vehicle, double wanted, double error) {
        double ex = avoidance.directionX;
        double ey = avoidance.directionY;
        double edging = contacts.isFree() && Math.abs(error) > SHARP_TURN
                ? 0
                : avoidance.limit(ex, ey, Math.min(wanted, MANOEUVRING_SPEED));
        double speed = vehicle.wedged < 0 ? -MANOEUVRING_SPEED : edging;
        double turn = Plane.clamp(3 * error, -SWIVEL_RATE, SWIVEL_RATE);
        vehicle.move(speed * ex, speed * ey, turn);
        contacts.slide(vehicle, MANOEUVRING_SPEED, SWIVEL_RATE);
        // Held from both sides, it can still roll along its axis.
        for (int gear = -1; gear <= 1 && vehicle.wedged < 0 && vehicle.speed() < 0.03; gear += 2) {
            double vx = gear * vehicle.gear * MANOEUVRING_SPEED * vehicle.headingX;
            double vy = gear * vehicle.gear * MANOEUVRING_SPEED * vehicle.headingY;
            double share = contacts.share(vx, vy, 0);
            vehicle.move(share * vx, share * vy, 0);
        }
        if (vehicle.wedged < 0
                || (!contacts.isFree()
                        && !vehicle.member().progress.queueing
                        && vehicle.vx * ex + vehicle.vy * ey < 0.05)) {
            vehicle.wedged++;
        }
        if (vehicle.wedged > TICKS_TO_BE_WEDGED) {
            vehicle.wedged = -Math.floorMod(vehicle.helm.randomBits(), TICKS_TO_BE_WEDGED);
        }
    }

    /** In a sharp bend it keeps its gear, and tries the other if it is wedged. */
    private static int gear(Mover vehicle) {
        Helm helm = vehicle.helm;
        double ahead = vehicle.gear * (helm.alongX * vehicle.headingX + helm.alongY * vehicle.headingY);
        return ahead < (vehicle.wedged == TICKS_TO_BE_WEDGED ? 0.3 : -0.5) ? -vehicle.gear : vehicle.gear;
    }

    /** Whether it is between two walls that are too near to each other for turning round. */
    private boolean isCramped(Mover vehicle) {
        double needed = 2 * vehicle.reach + 0.1 + (vehicle.hitch == null ? 0 : ROOM_FOR_PUSHER);
        for (int i = 0; i < around.wallCount; i++) {
            for (int k = 0; k < i; k++) {
                double facing = around.wallX[i] * around.wallX[k] + around.wallY[i] * around.wallY[k];
                if (around.wallDistance[i] + around.wallDistance[k] < needed
                        && facing < -0.5 * around.wallDistance[i] * around.wallDistance[k]) {
                    return true;
                }
            }
        }
        return false;
    }
}
