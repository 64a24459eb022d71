package org.footfall.laser;

import org.footfall.math.Dice;

/** A row of independent chances, run with one draw for each that strikes. The draw is compared with the chance that none has. */
final class Gauntlet {
    private final Dice dice;
    private double luck;
    private double unscathed = 1;

    Gauntlet(Dice dice) {
        this.dice = dice;
        luck = dice.uniform();
    }

    boolean strikes(double chance) {
        unscathed *= 1 - chance;
        if (unscathed > luck) {
            return false;
        }
        luck = dice.uniform();
        unscathed = 1;
        return true;
    }
}
