package org.footfall.simulation.crowd;

import org.footfall.math.Plane;
import org.footfall.math.RandomStream;

/** A vehicle's memory of a manoeuvre: when it can neither roll on nor swivel, it tries something else for a while. */
final class Gearbox {
    enum Manoeuvre {
        NONE,
        /** Follows its route backward, where there is no room to turn round. */
        REVERSE,
        /** One leg of a three-point turn. */
        SHUNT,
        SWIVEL
    }

    private static final int TRIES_WHEN_WEDGED = 4;

    private Manoeuvre manoeuvre = Manoeuvre.NONE;
    private int ticksHeld;
    private int ticksLeft;
    private int ticksFree;
    private int tries;
    private int gear = 1;
    private double lock;

    Manoeuvre manoeuvre() {
        return manoeuvre;
    }

    /** Whether several manoeuvres in a row have failed to free it. */
    boolean isWedged() {
        return tries >= TRIES_WHEN_WEDGED;
    }

    /** 1 or -1, while it shunts. */
    int gear() {
        return gear;
    }

    /** The share of full lock to the left, while it shunts or swivels. */
    double lock() {
        return lock;
    }

    /** {@code error} is the angle from its heading to the way that it wants to go. */
    void update(boolean moving, int patience, double error, RandomStream dice) {
        ticksHeld = moving ? 0 : ticksHeld + 1;
        ticksFree = moving ? ticksFree + 1 : 0;
        tries = ticksFree > 30 ? 0 : tries;
        if (manoeuvre != Manoeuvre.NONE) {
            if (--ticksLeft == 0 || ticksHeld > 2) {
                manoeuvre = Manoeuvre.NONE;
                ticksHeld = 0;
            }
        } else if (ticksHeld > patience) {
            ticksHeld = 0;
            choose(error, dice);
        }
    }

    /** Mostly the usual remedy, and now and then any other, so that no failed attempt repeats for ever. */
    private void choose(double error, RandomStream dice) {
        boolean usual = dice.chance(++tries < TRIES_WHEN_WEDGED ? 0.7 : 0.3);
        if (Math.abs(error) > Math.PI / 2 && usual) {
            manoeuvre = Manoeuvre.REVERSE;
            ticksLeft = (int) dice.between(20, 40);
            return;
        }
        manoeuvre = usual || dice.chance(0.6) ? Manoeuvre.SHUNT : Manoeuvre.SWIVEL;
        ticksLeft = (int) dice.between(5, 18);
        gear = usual || dice.chance(0.5) ? -1 : 1;
        lock = usual ? Plane.clamp(2 * error, -1, 1) : dice.between(-1, 1);
    }
}
