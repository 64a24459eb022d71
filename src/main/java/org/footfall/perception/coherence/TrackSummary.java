package org.footfall.perception.coherence;

import com.carrotsearch.hppc.IntObjectHashMap;
import org.apache.commons.math3.util.FastMath;
import org.footfall.track.Kind;
import org.footfall.track.Presence;
import org.footfall.track.RecentVelocity;
import org.footfall.track.Ticks;
import org.footfall.track.Track;

/** One track, as the default model remembers it. */
final class TrackSummary {
    /** Who enters or leaves this long after another has nothing to do with them. */
    static final int TICKS_APART = 200;

    private static final int TICKS_OF_VELOCITY = 8;

    final int id;
    final long start;
    final Presence presence = new Presence();
    final IntObjectHashMap<Encounter> encounters = new IntObjectHashMap<>();

    long end = Long.MAX_VALUE;
    long lastSeen;

    /** At the tick on which it was last seen, with its recent velocity. */
    double x;

    double y;
    double vx;
    double vy;
    Kind kind;

    /** The logarithm of the number of tracks near it. */
    double crowding;

    private int neighbours;
    private final RecentVelocity velocity = new RecentVelocity(TICKS_OF_VELOCITY);

    TrackSummary(long tick, Track track) {
        start = tick;
        id = track.id();
        kind = track.kind();
    }

    void add(long tick, Track track) {
        lastSeen = tick;
        presence.add(tick);
        Track now = velocity.add(tick, track);
        x = now.x();
        y = now.y();
        vx = now.vx();
        vy = now.vy();
        kind = now.kind();
    }

    void setNeighbours(int count) {
        if (count != neighbours) {
            neighbours = count;
            crowding = FastMath.log(Math.max(1, count));
        }
    }

    static double secondsApart(long one, long other) {
        return Ticks.seconds(Math.min(TICKS_APART, Math.abs(one - other)));
    }
}
