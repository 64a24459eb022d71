package org.footfall.crowd;

/** Gives up on a goal that has come no nearer for a while. */
final class Patience {
    private static final int TICKS = 200;
    private static final double PROGRESS = 0.3;

    private double nearest = Double.POSITIVE_INFINITY;
    private int ticksLeft = TICKS;

    boolean runsOut(double distance) {
        if (distance < nearest - PROGRESS) {
            nearest = distance;
            ticksLeft = TICKS;
        }
        return --ticksLeft < 0;
    }
}
