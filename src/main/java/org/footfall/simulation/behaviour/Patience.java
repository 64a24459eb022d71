package org.footfall.simulation.behaviour;

/** Gives up on a goal that has come no nearer for 20 s. The goal may move. */
public final class Patience {
    private static final double SECONDS = 20;
    private static final double PROGRESS = 0.3;

    private double nearest = Double.POSITIVE_INFINITY;
    private double deadline = Double.NaN;

    public boolean runsOut(double time, double distance) {
        if (Double.isNaN(deadline) || distance < nearest - PROGRESS) {
            nearest = distance;
            deadline = time + SECONDS;
        }
        return time > deadline;
    }

    /** Starts afresh, for another goal. */
    public void renew() {
        deadline = Double.NaN;
    }
}
