package org.footfall.simulation.walking;

import org.apache.commons.math3.util.FastMath;
import org.footfall.math.RandomStream;

/** A slow random drift about zero: an Ornstein-Uhlenbeck process, whose value its owner keeps. */
record Sway(double deviation, double memory, double kick) {
    static Sway of(double deviation, double seconds, double step) {
        double memory = FastMath.exp(-step / seconds);
        // A uniform int has a deviation of 2^31 / √3, and many such kicks add up to a normal distribution.
        return new Sway(deviation, memory, deviation * Math.sqrt(3 * (1 - memory * memory)) * 0x1p-31);
    }

    double first(RandomStream dice) {
        return deviation * dice.gaussian();
    }

    /** The value a step later, given random bits. */
    double next(double value, int bits) {
        return memory * value + kick * bits;
    }
}
