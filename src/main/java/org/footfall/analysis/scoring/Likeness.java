package org.footfall.analysis.scoring;

import org.footfall.track.Pair;

/**
 * How alike a true body and a track are in one frame: 1 in the same place, and 0 from 1 m apart.
 *
 * @param truth the body's place in the frame's list
 * @param track the track's place in its list
 * @param key one number for the two ids, which {@link Pair#first} and {@link Pair#second} take apart
 */
record Likeness(int truth, int track, long key, double value) {
    /** A likeness of 0.5 is 0.5 m. */
    static final double THRESHOLD = 0.5;

    static final double EPSILON = Math.ulp(1.0);

    static long key(int body, int track) {
        return ((long) body << 32) | (track & 0xffffffffL);
    }

    boolean isClose() {
        return value >= THRESHOLD - EPSILON;
    }
}
