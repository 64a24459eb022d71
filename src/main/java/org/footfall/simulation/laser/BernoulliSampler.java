package org.footfall.simulation.laser;

import org.footfall.math.RandomStream;

/** A row of independent chances, run with one draw for each that strikes. The draw is compared with the chance that none has. */
final class BernoulliSampler {
    private final RandomStream dice;
    private double luck;
    private double unscathed = 1;

    BernoulliSampler(RandomStream dice) {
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
