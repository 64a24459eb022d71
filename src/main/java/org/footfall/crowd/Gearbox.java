package org.footfall.crowd;

import org.footfall.math.Dice;
import org.footfall.math.Plane;

/** A vehicle's memory of a manoeuvre: when the way ahead stays shut, it backs off for a while and tries again. */
final class Gearbox {
    private int ticksHeld;
    private int ticksOfManoeuvre;
    private int gear = 1;
    private double lock;

    /** Whether it is backing away from the direction that it would otherwise drive in. */
    boolean isManoeuvring() {
        return ticksOfManoeuvre > 0;
    }

    /** 1 or -1, during a manoeuvre. */
    int gear() {
        return gear;
    }

    /** The share of full steering lock, to the left, during a manoeuvre. */
    double lock() {
        return lock;
    }

    void update(boolean moving, int patience, int gearTried, double turnWanted, Dice dice) {
        ticksHeld = moving ? 0 : ticksHeld + 1;
        if (isManoeuvring()) {
            ticksOfManoeuvre = ticksHeld > 3 ? 0 : ticksOfManoeuvre - 1;
            ticksHeld = isManoeuvring() ? ticksHeld : 0;
        } else if (ticksHeld > patience) {
            ticksHeld = 0;
            ticksOfManoeuvre = (int) dice.between(8, 22);
            gear = -gearTried;
            // The usual three-point turn, and now and then any other, so that no failed attempt repeats for ever.
            lock = dice.chance(0.7) ? Plane.clamp(2 * turnWanted, -1, 1) : dice.between(-1, 1);
        }
    }
}
