package org.footfall.track;

import org.footfall.io.Bounds;

/** Tracks exist on multiples of 0.1 s, which are counted as whole ticks so that no rounding builds up. */
public final class Ticks {
    public static final int PER_SECOND = 10;
    public static final double SECONDS = 1.0 / PER_SECOND;

    static final Bounds TIME = new Bounds(-1e10, 1e10);

    private Ticks() {}

    public static long nearest(double seconds) {
        return Math.round(seconds * PER_SECOND);
    }

    public static double seconds(long ticks) {
        return (double) ticks / PER_SECOND;
    }
}
