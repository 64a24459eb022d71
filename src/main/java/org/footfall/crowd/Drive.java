package org.footfall.crowd;

import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.track.Ticks;

/**
 * A vehicle's step. It rolls only along its heading, on an arc no tighter than its turning radius: of a few arcs, the
 * one that best combines the wanted turn with free travel. Where there is no room for that, it stops and swivels. The
 * limits of a {@link Stride} hold for both ends of its axis.
 */
final class Drive {
    private static final double[] LOCKS = {0, -1, 1, -0.5, 0.5};
    private static final double ACCELERATION = 1.2;
    private static final double MANOEUVRING_SPEED = 0.4;
    private static final double SWIVEL_RATE = 0.9;
    private static final double LOOK_AHEAD = 0.8;
    private static final double CRAWL = 0.05;
    private static final double SHARP_TURN = 1.1;
    private static final double CRAMPED = 0.6;
    private static final int PATIENCE_AT_WALLS = 2;
    private static final int PATIENCE_WITH_PEOPLE = 20;

    private final Surroundings around;
    private final Avoidance avoidance;
    private final Pacing pacing;

    Drive(Surroundings around) {
        this.around = around;
        avoidance = new Avoidance(around);
        pacing = new Pacing(around);
    }

    void plan(Mover vehicle) {
        double wanted = vehicle.wantedSpeed();
        if (wanted == 0) {
            set(vehicle, 0, 0);
            return;
        }
        avoidance.bend(vehicle, vehicle.wantX / wanted, vehicle.wantY / wanted, wanted);
        double error = Plane.wrap(FastMath.atan2(avoidance.directionY, avoidance.directionX) - vehicle.heading);
        Gearbox gearbox = vehicle.gearbox;
        switch (gearbox.manoeuvre()) {
            case SHUNT -> roll(vehicle, gearbox.gear(), gearbox.lock(), MANOEUVRING_SPEED);
            case SWIVEL -> swivel(vehicle, Math.signum(gearbox.lock()));
            case NONE, REVERSE -> {
                boolean backs = gearbox.manoeuvre() == Gearbox.Manoeuvre.REVERSE || vehicle.precedence.isYielding();
                if (backs && Math.abs(error) > Math.PI / 2) {
                    pursue(vehicle, -1, Plane.wrap(error + Math.PI), Math.min(wanted, MANOEUVRING_SPEED));
                } else {
                    pursue(vehicle, 1, error, wanted);
                }
            }
        }
        boolean moving = vehicle.speed() > Math.min(CRAWL, wanted / 2) || Math.abs(vehicle.turnRate) > SWIVEL_RATE / 4;
        boolean atWall = isWithin(vehicle, around.wallCount, 0.02);
        gearbox.update(moving, atWall ? PATIENCE_AT_WALLS : PATIENCE_WITH_PEOPLE, error, vehicle.dice);
    }

    private void pursue(Mover vehicle, int gear, double error, double speed) {
        boolean tooSharp = Math.abs(error) > SHARP_TURN && isWithin(vehicle, around.count, CRAMPED);
        if (!tooSharp) {
            double lock = Plane.clamp(2 * error / LOOK_AHEAD * vehicle.build.turningRadius(), -1, 1);
            roll(vehicle, gear, lock, Math.min(speed, Math.max(MANOEUVRING_SPEED, speed * (1 - Math.abs(error) / 2))));
        }
        if (tooSharp || (vehicle.speed() < Math.min(CRAWL, speed / 2) && Math.abs(error) > 0.15)) {
            swivel(vehicle, error);
        }
    }

    /** Whether any of the first {@code count} of its surroundings, other than its pusher, is nearer than a gap. */
    private boolean isWithin(Mover vehicle, int count, double gap) {
        for (int k = 0; k < count; k++) {
            if (around.gap[k] < gap && (k < around.wallCount || around.mover(k) != vehicle.hitch)) {
                return true;
            }
        }
        return false;
    }

    private void roll(Mover vehicle, int gear, double wantedLock, double wantedSpeed) {
        double lock = wantedLock;
        for (double other : LOCKS) {
            lock = score(vehicle, gear, other, wantedLock) > score(vehicle, gear, lock, wantedLock) ? other : lock;
        }
        double curvature = lock / vehicle.build.turningRadius();
        double rolling = gear * (vehicle.vx * vehicle.headingX + vehicle.vy * vehicle.headingY);
        double speed = Math.min(
                Math.min(wantedSpeed, Math.max(0, rolling) + ACCELERATION * Ticks.SECONDS),
                Math.min(
                        pacing.limit(vehicle, gear * vehicle.headingX, gear * vehicle.headingY),
                        room(vehicle, gear, curvature) * Ticks.PER_SECOND));
        set(vehicle, gear * speed, speed * curvature);
    }

    private double score(Mover vehicle, int gear, double lock, double wanted) {
        return Math.min(0.1, room(vehicle, gear, lock / vehicle.build.turningRadius()))
                * (1.3 - Math.abs(lock - wanted));
    }

    private void swivel(Mover vehicle, double angle) {
        double most = Math.min(Math.abs(angle), room(vehicle, 0, Math.signum(angle))) * Ticks.PER_SECOND;
        set(vehicle, 0, Math.copySign(Math.min(SWIVEL_RATE, most), angle));
    }

    /** How many times a motion of some metres ahead and some radians to the left fits into one step. */
    private double room(Mover vehicle, double forward, double turn) {
        double room = Double.POSITIVE_INFINITY;
        for (int k = 0; k < around.count; k++) {
            double ahead = vehicle.headingX * around.towardX[k] + vehicle.headingY * around.towardY[k];
            double aside = vehicle.headingX * around.towardY[k] - vehicle.headingY * around.towardX[k];
            double gap = k < around.wallCount || around.mover(k) == vehicle.hitch ? around.gap[k] : around.gap[k] / 2;
            double halfAxis = around.isDoor(k) ? 0 : vehicle.halfAxis;
            for (int end = -1; end <= 1; end += 2) {
                double closing = forward * ahead + end * turn * halfAxis * aside;
                double setBack = halfAxis * (Math.abs(ahead) - end * ahead);
                room = closing > 1e-9 ? Math.min(room, (gap + setBack) / closing) : room;
            }
        }
        return room;
    }

    private static void set(Mover vehicle, double speed, double turnRate) {
        vehicle.vx = speed * vehicle.headingX;
        vehicle.vy = speed * vehicle.headingY;
        vehicle.turnRate = turnRate;
    }
}
