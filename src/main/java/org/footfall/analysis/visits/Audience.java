package org.footfall.analysis.visits;

import org.footfall.math.Histogram;

/** What is learnt about one exhibit's viewers as the run goes: where they stand, and whether there is room for more. */
final class Audience {
    /** It reaches back from the front row by some metres, and by a share of that row's distance from the exhibit. */
    private static final double DEPTH = 1;

    private static final double DEPTH_PER_METRE = 0.25;

    /** Somebody who has waited must step up to within this share of that depth, and not just be jostled forward. */
    private static final double STEPPED_UP = 0.25;

    /** From this many metres behind the front row, people see whether there is room. */
    private static final double IN_REACH = 3;

    /** An exhibit fills up if its waiting time is this share of its viewing time, or while this many view it. */
    private static final double WAITING_SHARE = 0.02;

    private static final int MANY = 8;

    private final Histogram samples = new Histogram(0, 5, 100);
    private double frontRow;
    private int viewers;
    private long viewingTicks;
    private long waitingTicks;

    /** The front row lies at the median of these distances. */
    void addFrontRowSample(double distance) {
        samples.add(distance);
        frontRow = samples.quantile(0.5);
    }

    boolean reaches(double distance, boolean hasWaited) {
        return distance <= frontRow + (hasWaited ? STEPPED_UP : 1) * (DEPTH + DEPTH_PER_METRE * frontRow);
    }

    void nextTick() {
        viewers = 0;
    }

    void addViewer() {
        viewers++;
        viewingTicks++;
    }

    void addWaiter() {
        waitingTicks++;
    }

    /** At this tick. */
    int viewers() {
        return viewers;
    }

    /** Whether somebody who comes up to a distance may find no room. */
    boolean seemsFullFrom(double distance) {
        return distance <= frontRow + IN_REACH
                && viewers > 0
                && (viewers >= MANY || waitingTicks >= WAITING_SHARE * (double) viewingTicks);
    }
}
