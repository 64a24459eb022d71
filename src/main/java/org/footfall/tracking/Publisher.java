package org.footfall.tracking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.footfall.site.Site;
import org.footfall.track.Covariance;
import org.footfall.track.Frame;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;
import org.jspecify.annotations.Nullable;

/**
 * Publishes tracks a few seconds behind the filter. That bounded second look lets a track start where it was first
 * seen and not where it was confirmed, bridges short occlusions, and ends it where it was last seen.
 */
final class Publisher {
    private static final int TICKS_BEHIND = 30;

    private final TrackSink sink;
    private final @Nullable Site site;
    private final List<Target> targets = new ArrayList<>();
    private long next;
    private int published;

    Publisher(TrackSink sink, @Nullable Site site) {
        this.sink = sink;
        this.site = site;
    }

    void add(Target target) {
        next = targets.isEmpty() ? target.born() : next;
        targets.add(target);
    }

    void catchUp(long now) {
        while (!targets.isEmpty() && next <= now - TICKS_BEHIND) {
            publish(next++);
        }
    }

    void finish() {
        while (!targets.isEmpty()) {
            publish(next++);
        }
    }

    private void publish(long tick) {
        List<Track> tracks = new ArrayList<>();
        for (Target target : targets) {
            Motion motion = target.release(tick);
            if (motion != null && target.isCredible() && (site == null || site.encloses(motion.x(), motion.y()))) {
                target.id = target.id == 0 ? ++published : target.id;
                tracks.add(new Track(
                        target.id,
                        motion.x(),
                        motion.y(),
                        motion.vx(),
                        motion.vy(),
                        target.kind().verdict(),
                        new Covariance(motion.pp(), 0, motion.pp())));
            }
        }
        tracks.sort(Comparator.comparingInt(Track::id));
        sink.frame(new Frame(tick, tracks));
        // A target that was last seen this long ago has been given up.
        Predicate<Target> over = target -> target.lastSeen() <= tick;
        targets.stream().filter(over).filter(target -> target.id > 0).forEach(target -> sink.ended(target.id));
        targets.removeIf(over);
    }
}
