package org.footfall.simulation.crowd;

import org.footfall.math.Plane;
import org.footfall.track.Ticks;

/**
 * A vehicle's step. It rolls only along its heading, on an arc no tighter than its turning radius: of a few arcs, the
 * one that best combines the wanted turn with free travel. Where there is no room for that, it stops and swivels. The
 * limits of a {@link Stride} hold for both ends of its axis.
 */
final class Drive {
    private static final double[] LOCKS = {0, -1, 1, -0.5, 0.5};

    /** Metres of roll for each radian of swivel, which free an end that would scrape. */
    private static final double[] CREEPS = {0, -0.07, 0.07, -0.15, 0.15, -0.27, 0.27};

    private static final double[] CENTRE = {0};
    private static final double[] PIVOTS = {0, -1, 1};

    private static final double ACCELERATION = 1.2;
    private static final double MANOEUVRING_SPEED = 0.4;
    private static final double SWIVEL_RATE = 0.9;
    private static final double LOOK_AHEAD = 0.8;
    private static final double CRAWL = 0.05;
    private static final double SHARP_TURN = 1.1;
    private static final double RESERVE = 0.015;

    private static final double CRAMPED = 0.6;
    private static final int PATIENCE_AT_WALLS = 2;
    private static final int PATIENCE_WITH_PEOPLE = 20;

    /** A motion of some metres ahead and some radians to the left, about a point that lies {@code pivot} ahead of the centre. */
    private record Twist(double forward, double turn, double pivot) {
        static Twist arc(Mover vehicle, int gear, double lock) {
            return new Twist(gear, lock / vehicle.build.turningRadius(), 0);
        }
    }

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
            set(vehicle, new Twist(0, 0, 0), 0);
            return;
        }
        avoidance.bend(vehicle, vehicle.wantX / wanted, vehicle.wantY / wanted, wanted);
        double error = vehicle.angleTo(avoidance.directionX, avoidance.directionY);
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
        boolean atWall = isWithin(vehicle, around.wallCount, 2 * RESERVE);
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
        Twist arc = Twist.arc(vehicle, gear, lock);
        double rolling = gear * (vehicle.vx * vehicle.headingX + vehicle.vy * vehicle.headingY);
        double speed = pacing.limit(
                vehicle,
                gear * vehicle.headingX,
                gear * vehicle.headingY,
                Math.min(
                        Math.min(wantedSpeed, Math.max(0, rolling) + ACCELERATION * Ticks.SECONDS),
                        room(vehicle, arc) * Ticks.PER_SECOND));
        set(vehicle, arc, speed);
    }

    private double score(Mover vehicle, int gear, double lock, double wanted) {
        return Math.min(0.1, room(vehicle, Twist.arc(vehicle, gear, lock))) * (1.3 - Math.abs(lock - wanted));
    }

    /** About its centre if it can. Once wedged, it may also swivel about its front or its rear wheels. */
    private void swivel(Mover vehicle, double angle) {
        double turn = Math.signum(angle);
        double wanted = Math.min(Math.abs(angle), SWIVEL_RATE * Ticks.SECONDS);
        Twist best = new Twist(0, turn, 0);
        for (double pivot : vehicle.gearbox.isWedged() ? PIVOTS : CENTRE) {
            for (double creep : CREEPS) {
                Twist twist = new Twist(creep, turn, pivot * vehicle.halfAxis);
                best = room(vehicle, best) < Math.min(wanted / 2, room(vehicle, twist)) ? twist : best;
            }
        }
        set(vehicle, best, Math.min(wanted, room(vehicle, best)) * Ticks.PER_SECOND);
    }

    /** How many times a twist fits into one step. */
    private double room(Mover vehicle, Twist twist) {
        double room = Double.POSITIVE_INFINITY;
        for (int k = 0; k < around.count; k++) {
            double ahead = around.ahead(k, vehicle.headingX, vehicle.headingY);
            double aside = around.left(k, vehicle.headingX, vehicle.headingY);
            double gap = gap(vehicle, k);
            double halfAxis = around.isDoor(k) ? 0 : vehicle.halfAxis;
            for (int end = -1; end <= 1; end += 2) {
                double closing = twist.forward() * ahead + (end * halfAxis - twist.pivot()) * twist.turn() * aside;
                double setBack = halfAxis * (Math.abs(ahead) - end * ahead);
                room = closing > 1e-9 ? Math.min(room, (gap + setBack) / closing) : room;
            }
        }
        return room;
    }

    /** What it may close of a gap. Ordinary driving stops short of walls, so that a manoeuvre has something left. */
    private double gap(Mover vehicle, int k) {
        if (k >= around.wallCount) {
            return around.mover(k) == vehicle.hitch ? around.gap[k] : around.gap[k] / 2;
        }
        return Math.max(0, around.gap[k] - (vehicle.gearbox.manoeuvre() == Gearbox.Manoeuvre.NONE ? RESERVE : 0));
    }

    private static void set(Mover vehicle, Twist twist, double perSecond) {
        double ahead = twist.forward() * perSecond;
        double left = -twist.pivot() * twist.turn() * perSecond;
        vehicle.vx = ahead * vehicle.headingX - left * vehicle.headingY;
        vehicle.vy = ahead * vehicle.headingY + left * vehicle.headingX;
        vehicle.turnRate = twist.turn() * perSecond;
    }
}
