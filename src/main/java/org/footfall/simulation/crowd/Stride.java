package org.footfall.simulation.crowd;

import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.track.Ticks;

/**
 * A person's step. Whatever the wish, the step closes no more than the gap to a wall and half the gap to another body,
 * who may use the other half. So nobody ever passes through a wall or a neighbour.
 */
final class Stride {
    private static final double ACCELERATION = 3;

    /** The fastest change of velocity, in m/s². */
    private static final double AGILITY = 4;

    /** The top sideways speed of the gait, in m/s. */
    private static final double SWING = 0.2;

    private static final double STRIDES_PER_SECOND = 0.9;
    private static final double TOP_SPEED = 3;
    private static final double TURN_RATE = 4;
    private static final double FACING_SPEED = 0.25;
    private static final int SLIDES = 3;

    private final Surroundings around;
    private final Avoidance avoidance;
    private final Pacing pacing;

    Stride(Surroundings around) {
        this.around = around;
        avoidance = new Avoidance(around);
        pacing = new Pacing(around);
    }

    void plan(Mover person) {
        double wanted = person.wantedSpeed();
        double vx = person.wantX;
        double vy = person.wantY;
        if (wanted > 0 && !person.isPusher()) {
            avoidance.bend(person, vx / wanted, vy / wanted, wanted);
            double changeX = wanted * avoidance.directionX - person.steadyX;
            double changeY = wanted * avoidance.directionY - person.steadyY;
            double change = Plane.length(changeX, changeY);
            double share = change > AGILITY * Ticks.SECONDS ? AGILITY * Ticks.SECONDS / change : 1;
            vx = person.steadyX + share * changeX;
            vy = person.steadyY + share * changeY;
            double speed = Plane.length(vx, vy);
            if (speed > 0) {
                double most = Math.min(speed, person.speed() + ACCELERATION * Ticks.SECONDS);
                double allowed = pacing.limit(person, vx / speed, vy / speed, most);
                if (allowed < speed) {
                    vx *= allowed / speed;
                    vy *= allowed / speed;
                }
            }
        }
        // The body swings from side to side once in every two steps.
        double swing = SWING * Math.min(1, Plane.length(vx, vy)) * Plane.sin(person.gait);
        person.gait += Plane.TURN * STRIDES_PER_SECOND * Ticks.SECONDS * (0.6 + 0.3 * person.speed());
        person.steadyX = vx;
        person.steadyY = vy;
        confine(person, vx - swing * person.headingY, vy + swing * person.headingX);
        turn(person);
    }

    /** Slides along what is in the way, then shortens the step until every limit holds. */
    private void confine(Mover person, double wishX, double wishY) {
        double vx = wishX;
        double vy = wishY;
        double speed = Plane.length(vx, vy);
        boolean slid = person.isPusher() || speed > around.leastGap * Ticks.PER_SECOND / 2;
        for (int slide = 0; slide < SLIDES && slid; slide++) {
            slid = false;
            for (int k = 0; k < around.count; k++) {
                double excess = around.ahead(k, vx, vy) - closingLimit(person, k);
                if (excess > 0) {
                    vx -= excess * around.towardX[k];
                    vy -= excess * around.towardY[k];
                    slid = true;
                }
            }
        }
        double scale = speed > TOP_SPEED ? TOP_SPEED / speed : 1;
        for (int k = 0; k < around.count && slid; k++) {
            double closing = around.ahead(k, vx, vy);
            if (closing > closingLimit(person, k) + 1e-9) {
                scale = Math.min(scale, closingLimit(person, k) / closing);
            }
        }
        person.vx = vx * scale;
        person.vy = vy * scale;
    }

    private double closingLimit(Mover person, int k) {
        double closing = around.gap[k] * Ticks.PER_SECOND;
        if (k < around.wallCount) {
            return closing;
        }
        Mover vehicle = person.hitch;
        if (vehicle == null || around.mover(k) != vehicle) {
            return closing / 2;
        }
        // Vehicles plan first, so a pusher knows how much room its own will leave.
        double swing =
                Math.abs(vehicle.turnRate * vehicle.halfAxis * around.left(k, vehicle.headingX, vehicle.headingY));
        return Math.max(0, closing + around.ahead(k, vehicle.vx, vehicle.vy) - swing);
    }

    private static void turn(Mover person) {
        Point focus = person.hitch != null ? person.hitch.position() : person.focus;
        double angle = 0;
        if (person.hitch == null && person.speed() > FACING_SPEED) {
            angle = person.angleTo(person.steadyX, person.steadyY);
        } else if (focus != null) {
            angle = person.angleTo(focus.x() - person.x, focus.y() - person.y);
        }
        person.turnRate = Plane.clamp(angle * (Ticks.PER_SECOND / 2.0), -TURN_RATE, TURN_RATE);
    }
}
