package org.footfall.track;

import java.util.ArrayDeque;

/** A track's velocity over its last few ticks. It uses nothing later, and evens out strides and noise. */
public final class RecentVelocity {
    private final int ticks;
    private final ArrayDeque<Track> recent = new ArrayDeque<>();
    private long last;

    public RecentVelocity(int ticks) {
        this.ticks = ticks;
    }

    /** The track with that velocity. Where it starts, or goes on after a gap, it keeps its own. */
    public Track add(long tick, Track track) {
        if (tick != last + 1) {
            recent.clear();
        }
        last = tick;
        if (recent.size() > ticks) {
            recent.removeFirst();
        }
        recent.add(track);
        if (recent.size() == 1) {
            return track;
        }
        Track first = recent.getFirst();
        double seconds = Ticks.seconds(recent.size() - 1L);
        return new Track(
                track.id(),
                track.x(),
                track.y(),
                (track.x() - first.x()) / seconds,
                (track.y() - first.y()) / seconds,
                track.kind(),
                track.covariance());
    }
}
