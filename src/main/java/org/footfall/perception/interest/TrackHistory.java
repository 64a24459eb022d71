package org.footfall.perception.interest;

import org.footfall.math.Point;
import org.footfall.track.RecentVelocity;
import org.footfall.track.Track;

/** One track, as the default model remembers it. */
final class TrackHistory {
    private static final int TICKS_OF_VELOCITY = 5;
    private static final int TICKS_APART_AT_ENTRY = 30;
    private static final double DISTANCE_AT_ENTRY = 2.5;

    final int id;
    final ForwardFilter filter;

    /** How many of the trellis's steps have been given out. The last of them stays, for the next step to follow. */
    int given;

    boolean hasEnded;

    private final long start;
    private final Point entry;
    private final RecentVelocity velocity = new RecentVelocity(TICKS_OF_VELOCITY);

    TrackHistory(long tick, Track track, Trellis trellis) {
        filter = new ForwardFilter(trellis);
        id = track.id();
        start = tick;
        entry = new Point(track.x(), track.y());
    }

    /** The track with its recent velocity. */
    Track move(long tick, Track track) {
        return velocity.add(tick, track);
    }

    boolean cameWith(TrackHistory other) {
        return Math.abs(start - other.start) <= TICKS_APART_AT_ENTRY && entry.distance(other.entry) < DISTANCE_AT_ENTRY;
    }
}
