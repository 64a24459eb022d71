package org.footfall.track;

/**
 * One row of a track, in seconds and metres.
 *
 * @param visible false for a true body that no beam hit
 */
public record Sample(double time, int id, double x, double y, Kind kind, boolean visible) {
    /** Stamps that differ by no more than this many seconds mean one moment. */
    public static final double SAME_TIME = 0.002;

    /** On the straight line to a later sample. */
    Sample towards(Sample next, double at) {
        double share = (at - time) / (next.time - time);
        return new Sample(at, id, x + share * (next.x - x), y + share * (next.y - y), kind, visible);
    }
}
