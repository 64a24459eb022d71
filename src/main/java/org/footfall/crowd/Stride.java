package org.footfall.crowd;

import org.apache.commons.math3.util.FastMath;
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
            double share = Math.min(1, AGILITY * Ticks.SECONDS / Plane.length(changeX, changeY));
            vx = person.steadyX + share * changeX;
            vy = person.steadyY + share * changeY;
            double speed = Plane.length(vx, vy);
            if (speed > 0) {
                double allowed = Math.min(
                        pacing.limit(person, vx / speed, vy / speed), person.speed() + ACCELERATION * Ticks.SECONDS);
                vx *= Math.min(1, allowed / speed);
                vy *= Math.min(1, allowed / speed);
            }
        }
        // The body swings from side to side once in every two steps.
        double swing = SWING * Math.min(1, Plane.length(vx, vy)) * FastMath.sin(person.gait);
        person.gait = Plane.wrap(
                person.gait + Plane.TURN * STRIDES_PER_SECOND * Ticks.SECONDS * (0.6 + 0.3 * person.speed()));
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
        boolean slid = true;
        for (int slide = 0; slide < SLIDES && slid; slide++) {
            slid = false;
            for (int k = 0; k < around.count; k++) {
                double excess = vx * around.towardX[k] + vy * around.towardY[k] - closingLimit(person, k);
                if (excess > 0) {
                    vx -= excess * around.towardX[k];
                    vy -= excess * around.towardY[k];
                    slid = true;
                }
            }
        }
        double scale = Math.min(1, TOP_SPEED / speed);
        for (int k = 0; k < around.count && slid; k++) {
            double closing = vx * around.towardX[k] + vy * around.towardY[k];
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
        double swing = Math.abs(vehicle.turnRate
                * vehicle.halfAxis
                * (vehicle.headingX * around.towardY[k] - vehicle.headingY * around.towardX[k]));
        return Math.max(0, closing + vehicle.vx * around.towardX[k] + vehicle.vy * around.towardY[k] - swing);
    }

    private static void turn(Mover person) {
        Point focus = person.hitch != null ? person.hitch.position() : person.focus;
        double facing = person.heading;
        if (person.hitch == null && person.speed() > FACING_SPEED) {
            facing = FastMath.atan2(person.steadyY, person.steadyX);
        } else if (focus != null) {
            facing = FastMath.atan2(focus.y() - person.y, focus.x() - person.x);
        }
        person.turnRate =
                Plane.clamp(Plane.wrap(facing - person.heading) * Ticks.PER_SECOND / 2, -TURN_RATE, TURN_RATE);
    }
}
