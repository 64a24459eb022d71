package org.footfall.perception.tracker;

/**
 * Where a body was at one tick.
 *
 * @param clarity from 0 for a place that is only inferred to 1 for a full view
 */
record Fix(long tick, double x, double y, double variance, double clarity) {
    private static final double UNSEEN_VARIANCE = 0.03;

    static Fix inferred(long tick, double x, double y) {
        return new Fix(tick, x, y, UNSEEN_VARIANCE, 0);
    }
}
