package org.footfall.track;

/** A track's velocity over its last few ticks. It uses nothing later, and evens out strides and noise. */
public final class RecentVelocity {
    /** A ring of the latest places. */
    private final double[] xs;

    private final double[] ys;
    private int next;
    private int known;
    private long last;

    public RecentVelocity(int ticks) {
        xs = new double[ticks];
        ys = new double[ticks];
    }

    /** The track with that velocity. Where it starts, or goes on after a gap, it keeps its own. */
    public Track add(long tick, Track track) {
        int span = tick == last + 1 ? known : 0;
        int first = span == xs.length ? next : 0;
        double dx = track.x() - xs[first];
        double dy = track.y() - ys[first];
        int slot = span == 0 ? 0 : next;
        xs[slot] = track.x();
        ys[slot] = track.y();
        next = slot + 1 == xs.length ? 0 : slot + 1;
        known = Math.min(xs.length, span + 1);
        last = tick;
        double seconds = Ticks.seconds(span);
        return span == 0
                ? track
                : new Track(
                        track.id(), track.x(), track.y(), dx / seconds, dy / seconds, track.kind(), track.covariance());
    }
}
