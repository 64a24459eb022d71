package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.footfall.site.Site;
import org.footfall.track.Detection;
import org.footfall.track.Frame;
import org.footfall.track.Kind;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;
import org.jspecify.annotations.Nullable;

/** Turns a detector's points into tracks at 10 Hz, which are then linked and smoothed as those from scans are. */
public final class PointTracker {
    /** A causal track is shown for this many seconds after the frame in which it should have been detected. */
    private static final double COASTING = 0.25;

    private final double interval;
    private final @Nullable Site site;
    private final TrackSink causal;
    private final PointFilter filter;
    private final Publisher publisher;

    /** The first tick that has not been given out. */
    private long tick = Long.MIN_VALUE;

    private int causalIds;

    /** {@code interval} is the usual seconds between frames. With a site, only bodies inside its outline are reported. */
    public PointTracker(double interval, @Nullable Site site, TrackSink finished, TrackSink causal) {
        this.interval = interval;
        this.site = site;
        this.causal = causal;
        publisher = new Publisher(finished, site, new Outages());
        filter = new PointFilter(interval, target -> {
            if (target.causalId > 0) {
                causal.ended(target.causalId);
            }
        });
    }

    /** Takes the detections of one time, which is later than the last. */
    public void accept(List<Detection> frame) {
        long nearest = Ticks.nearest(frame.get(0).time());
        while (tick < nearest && !filter.targets.isEmpty()) {
            closeTick();
        }
        if (tick == Long.MIN_VALUE) {
            publisher.startAt(nearest);
        }
        tick = nearest;
        filter.update(frame);
    }

    private void closeTick() {
        double time = Ticks.seconds(tick);
        filter.dropLost(time);
        List<Track> tracks = new ArrayList<>();
        for (PointTarget target : filter.targets) {
            if (Ticks.nearest(target.latest.time()) == tick) {
                publish(target);
            }
            Motion motion = target.at(time);
            if (target.isConfirmed()
                    && time - target.latest.time() < interval + COASTING
                    && (site == null || site.encloses(motion.x(), motion.y()))) {
                target.causalId = target.causalId == 0 ? ++causalIds : target.causalId;
                tracks.add(motion.track(target.causalId, Kind.PERSON));
            }
        }
        tracks.sort(Comparator.comparingInt(Track::id));
        causal.frame(new Frame(tick, tracks));
        publisher.catchUp(tick++);
    }

    /** A detection counts for all ticks since the frame before, so that a slow detector's tracks do not break. */
    private void publish(PointTarget target) {
        Detection seen = target.latest;
        int ticks = target.tracklet == null
                ? 1
                : (int) Math.min(tick - target.tracklet.last(), (long) Math.ceil(interval / Ticks.SECONDS - 0.01));
        for (long each = tick - ticks + 1; each <= tick; each++) {
            double delay = Ticks.seconds(each) - seen.time();
            publisher.add(
                    target,
                    new Fix(
                            each,
                            seen.x() + delay * target.motion.vx(),
                            seen.y() + delay * target.motion.vy(),
                            ticks * filter.variance(),
                            seen.confidence()));
        }
    }

    public void finish() {
        if (!filter.targets.isEmpty()) {
            closeTick();
        }
        filter.dropLost(Double.POSITIVE_INFINITY);
        publisher.finish();
    }
}
