package org.footfall.simulation.walking;

import com.carrotsearch.hppc.BitMixer;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * Turns an aim and a speed into the velocity that a body would like if nobody were in the way. Its course turns toward
 * the aim as a damped spring that stiffens as the aim comes nearer, as in Fajen and Warren's steering model.
 */
final class Helm {
    /** A body chooses its direction and speed this often, in ticks. In between it only minds what is close. */
    static final int TICKS = 3;

    static final double SECONDS = TICKS * Ticks.SECONDS;

    private static final double DAMPING = 3.25;
    private static final double STIFFNESS = 7.5;
    private static final double DECAY_PER_METRE = 0.4;
    private static final double FAR_STIFFNESS = 0.4;

    /** Below this speed one turns on the spot. */
    private static final double STANDING = 0.3;

    private static final double BRAKING_TIME = 0.8;
    private static final double THERE = 0.05;
    private static final double AT_AIM = 0.45;
    private static final Sway WANDER = Sway.of(0.17, 1, SECONDS);
    private static final Sway PACE = Sway.of(0.06, 2, SECONDS);

    /** The wish: a unit direction, and a speed along it. */
    double alongX;

    double alongY;
    double wanted;

    double course;
    double speed;

    /** What its companions add to the wish, and the share of it that they leave. */
    double driftX;

    double driftY;
    double brake = 1;

    /** From {@link Anticipation}: the direction that it plans to take, and the speed that the crowd allows. */
    double plannedX;

    double plannedY;
    double allowed;

    /** The direction that a person turns to face. */
    double facing;

    /** Whether it has just seen that nobody is close. */
    boolean alone;

    /** How many strangers are near it. */
    int strangers;

    /** At which of each few ticks it chooses. That is the same for a whole party. */
    final int phase;

    private final boolean vehicle;
    private double aimX;
    private double aimY;
    private boolean stops;
    private double stiffness;
    private double rate;
    private double wander;
    private double pace;
    private long counter;

    Helm(boolean vehicle, int party, RandomStream dice) {
        phase = party % TICKS;
        this.vehicle = vehicle;
        wander = WANDER.first(dice);
        pace = PACE.first(dice);
        counter = dice.seed();
    }

    void steer(Mover mover, Point aim, double topSpeed, boolean stopsThere) {
        aimX = aim.x();
        aimY = aim.y();
        speed = topSpeed;
        stops = stopsThere;
        stiffness = STIFFNESS * (FastMath.exp(-DECAY_PER_METRE * aim.distance(mover.x, mover.y)) + FAR_STIFFNESS);
    }

    void halt(Mover mover, @Nullable Point focus) {
        facing = focus == null ? facing : Plane.bearing(focus.x() - mover.x, focus.y() - mover.y);
        speed = 0;
        wanted = 0;
    }

    /** See {@link Mover#prefetch}. */
    double prefetch() {
        return alongX + plannedX + stiffness;
    }

    long randomBits() {
        return BitMixer.mix64(counter++);
    }

    /** 1 if it chooses in a phase, and else 0. Somebody who sets off chooses at once. */
    int isDue(int now) {
        return Plane.under(0, speed) & ((1 - Plane.under(0, wanted)) | (1 - Integer.signum(now ^ phase)));
    }

    /** Sets the wish. */
    void update(Mover mover) {
        double toX = aimX - mover.x;
        double toY = aimY - mover.y;
        if (toX * toX + toY * toY < AT_AIM * AT_AIM && !stops) {
            mover.review = 0;
        }
        double error = Plane.wrap(Plane.bearing(toX, toY) - course);
        // A vehicle's turning is limited by its wheels instead.
        if (vehicle || mover.vx * mover.vx + mover.vy * mover.vy < STANDING * STANDING) {
            rate = 0;
            course += error;
            error = 0;
        } else {
            // Implicit, since the step is long beside the spring's period.
            rate = (rate + stiffness * error * SECONDS) / (1 + (DAMPING + stiffness * SECONDS) * SECONDS);
            course += rate * SECONDS;
            error -= rate * SECONDS;
        }
        long bits = randomBits();
        wander = WANDER.next(wander, (int) bits);
        pace = PACE.next(pace, (int) (bits >> 32));
        double direction = course + (vehicle ? wander / 2 : wander);
        alongX = Plane.cos(direction);
        alongY = Plane.sin(direction);
        double top = stops ? Math.min(speed, arriving(Plane.length(toX, toY))) : speed;
        wanted = top * brake * (1 + pace) * (0.2 + Plane.positive(0.8 - error * error / 2));
        if (driftX != 0) {
            want(wanted * (alongX + driftX), wanted * (alongY + driftY));
        }
    }

    private static double arriving(double distance) {
        return distance < THERE ? 0 : 0.15 + distance / BRAKING_TIME;
    }

    void want(double vx, double vy) {
        wanted = Plane.length(vx, vy);
        if (wanted > 0) {
            alongX = vx / wanted;
            alongY = vy / wanted;
        }
    }
}
