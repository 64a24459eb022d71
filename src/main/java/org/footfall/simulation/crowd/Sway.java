package org.footfall.simulation.crowd;

import org.apache.commons.math3.util.FastMath;
import org.footfall.math.RandomStream;
import org.footfall.track.Ticks;

/** A slow random drift about zero: an Ornstein-Uhlenbeck process, advanced one tick at a time. */
final class Sway {
    private final RandomStream dice;
    private final double memory;
    private final double kick;
    private double value;

    Sway(double deviation, double seconds, RandomStream dice) {
        this.dice = dice;
        memory = FastMath.exp(-Ticks.SECONDS / seconds);
        kick = deviation * Math.sqrt(1 - memory * memory);
        value = deviation * dice.gaussian();
    }

    double next() {
        value = memory * value + kick * dice.gaussian();
        return value;
    }
}
