package org.footfall.perception.coherence;

import com.carrotsearch.hppc.IntObjectHashMap;
import org.footfall.track.Presence;
import org.footfall.track.RecentVelocity;
import org.footfall.track.Ticks;
import org.footfall.track.Track;

/** One track, as the default model remembers it. */
final class TrackSummary {
    /** Who enters or leaves this long after another has nothing to do with them. */
    static final int TICKS_APART = 200;

    private static final int TICKS_OF_VELOCITY = 8;

    final long start;
    final Presence presence = new Presence();
    final IntObjectHashMap<Encounter> encounters = new IntObjectHashMap<>();

    long end = Long.MAX_VALUE;
    long lastSeen;
    Track now;

    /** The logarithm of the number of tracks near it. */
    double crowding;

    private final RecentVelocity velocity = new RecentVelocity(TICKS_OF_VELOCITY);

    TrackSummary(long tick, Track track) {
        start = tick;
        now = track;
    }

    void add(long tick, Track track) {
        lastSeen = tick;
        presence.add(tick);
        now = velocity.add(tick, track);
    }

    static double secondsApart(long one, long other) {
        return Ticks.seconds(Math.min(TICKS_APART, Math.abs(one - other)));
    }
}
