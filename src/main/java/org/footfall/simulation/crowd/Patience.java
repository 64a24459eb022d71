package org.footfall.simulation.crowd;

import org.footfall.track.Ticks;

/** Gives up on a goal that has come no nearer for a while. */
final class Patience {
    private static final int USUAL_SECONDS = 20;
    private static final double PROGRESS = 0.3;

    private double nearest = Double.POSITIVE_INFINITY;
    private final int ticks;
    private double ticksLeft;

    Patience() {
        this(USUAL_SECONDS);
    }

    Patience(int seconds) {
        ticks = seconds * Ticks.PER_SECOND;
        ticksLeft = ticks;
    }

    boolean runsOut(double distance) {
        return runsOut(distance, 1);
    }

    boolean runsOut(double distance, double ticksPassed) {
        if (distance < nearest - PROGRESS) {
            nearest = distance;
            ticksLeft = ticks;
        }
        ticksLeft -= ticksPassed;
        return ticksLeft < 0;
    }
}
