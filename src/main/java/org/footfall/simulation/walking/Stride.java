package org.footfall.simulation.walking;

import org.footfall.math.Plane;
import org.footfall.track.Ticks;

/** A person's step. */
final class Stride {
    /** The fastest change of velocity, in m/s². */
    private static final double AGILITY = 5.5;

    /** The top sideways speed of the gait, in m/s. */
    private static final double SWING = 0.2;

    private static final double STRIDES_PER_SECOND = 0.9;
    private static final double TURN_RATE = 4;
    private static final double SHOULDER_TURN = 1.35;

    private final Surroundings around;
    private final Avoidance avoidance;
    private final Contacts contacts;

    Stride(Surroundings around) {
        this.around = around;
        avoidance = new Avoidance(around);
        contacts = new Contacts(around);
    }

    void plan(Mover person, int slot) {
        Helm helm = person.helm;
        if (person.hitch != null) {
            person.hitch.holdOn();
        }
        double angle = Plane.wrap(helm.facing - person.heading);
        if (helm.wanted == 0 && Math.abs(angle) < 0.02) {
            person.steadyX = 0;
            person.steadyY = 0;
            person.move(0, 0, 0);
            person.ticksAtRest += helm.speed == 0 && person.hitch == null ? 1 : 0;
            return;
        }
        around.gatherClose(person, slot);
        double speed = helm.wanted;
        if (person.hitch != null || speed == 0) {
            person.steadyX = speed * helm.alongX;
            person.steadyY = speed * helm.alongY;
        } else if (around.count == 0) {
            speed = helm.allowed;
            accelerate(person, speed * helm.plannedX, speed * helm.plannedY);
        } else {
            speed = dodge(person);
            angle += SHOULDER_TURN * avoidance.shoulders;
        }
        // The body swings from side to side once in every two steps.
        double swing = SWING * (speed - Plane.positive(speed - 1)) * Plane.sin(person.gait);
        person.gait += Plane.TURN * STRIDES_PER_SECOND * Ticks.SECONDS * (0.6 + 0.3 * speed);
        person.move(
                person.steadyX - swing * person.headingY,
                person.steadyY + swing * person.headingX,
                Plane.clamp(angle * (Ticks.PER_SECOND / 2.0), -TURN_RATE, TURN_RATE));
        if (person.hitch != null || (around.count + around.wallCount > 0 && contacts.mayBind(person))) {
            double top = speed + Contacts.SWAYING;
            contacts.gather(person, top);
            contacts.slide(person, top, TURN_RATE);
        }
    }

    /** Sets the steady velocity among close bodies, and gives its length. */
    private double dodge(Mover person) {
        avoidance.bend(person);
        double wanted = person.helm.wanted;
        accelerate(person, wanted * avoidance.directionX, wanted * avoidance.directionY);
        double length = Plane.length(person.steadyX, person.steadyY) + 1e-12;
        double ex = person.steadyX / length;
        double ey = person.steadyY / length;
        double speed = avoidance.limit(ex, ey, length);
        person.steadyX = speed * ex;
        person.steadyY = speed * ey;
        return speed;
    }

    private static void accelerate(Mover person, double toX, double toY) {
        double changeX = toX - person.steadyX;
        double changeY = toY - person.steadyY;
        double most = AGILITY * Ticks.SECONDS;
        double square = changeX * changeX + changeY * changeY;
        double share = square > most * most ? most / Math.sqrt(square) : 1;
        person.steadyX += share * changeX;
        person.steadyY += share * changeY;
    }
}
