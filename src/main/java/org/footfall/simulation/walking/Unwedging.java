package org.footfall.simulation.walking;

/**
 * The step of a body that has long made no headway, and may be wedged between walls and others in a way that steering
 * cannot undo. It keeps to any slow motion that there is room for, and else tries others at random.
 */
final class Unwedging {
    private static final double SPEED = 0.28;
    private static final double TURN_RATE = 1.2;
    private static final int MOST_TRIES = 100;

    private final Surroundings around;
    private final Contacts contacts;

    Unwedging(Surroundings around) {
        this.around = around;
        contacts = new Contacts(around);
    }

    void plan(Mover mover, int slot) {
        around.gatherClose(mover, slot);
        contacts.gather(mover, SPEED);
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            if (mover.speed() > SPEED / 4
                    && mover.speed() <= SPEED
                    && contacts.allowsWithGive(mover.vx, mover.vy, mover.turnRate)) {
                return;
            }
            mover.move(SPEED * draw(mover), SPEED * draw(mover), TURN_RATE * draw(mover));
        }
        mover.move(0, 0, 0);
    }

    /** From -1 to 1. */
    private static double draw(Mover mover) {
        return mover.helm.randomBits() * 0x1p-63;
    }
}
