package org.footfall.track;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes frames of snapshots on the grid, with velocities from the ticks on either side. They come out one tick late. */
final class Velocities {
    private static final Comparator<Sample> BY_ID = Comparator.comparingInt(Sample::id);

    private final Consumer<Frame> each;
    private @Nullable Snapshot previous;
    private @Nullable Snapshot current;

    Velocities(Consumer<Frame> each) {
        this.each = each;
    }

    void add(@Nullable Snapshot next) {
        if (current != null) {
            long tick = Ticks.nearest(current.time());
            List<Sample> earlier = samples(previous, tick - 1);
            List<Sample> later = samples(next, tick + 1);
            List<Track> tracks = new ArrayList<>(current.present().size());
            for (Sample sample : current.present()) {
                tracks.add(track(find(earlier, sample), sample, find(later, sample)));
            }
            each.accept(new Frame(tick, tracks));
        }
        previous = current;
        current = next;
    }

    void finish() {
        add(null);
    }

    private static List<Sample> samples(@Nullable Snapshot snapshot, long tick) {
        return snapshot != null && Ticks.nearest(snapshot.time()) == tick ? snapshot.present() : List.of();
    }

    private static @Nullable Sample find(List<Sample> samples, Sample like) {
        int index = Collections.binarySearch(samples, like, BY_ID);
        return index < 0 ? null : samples.get(index);
    }

    /** A track, from its samples a tick before and a tick after, as far as it has them. */
    static Track track(@Nullable Sample before, Sample now, @Nullable Sample after) {
        Sample from = before == null ? now : before;
        Sample to = after == null ? now : after;
        double seconds = Ticks.seconds(before == null || after == null ? 1 : 2);
        return new Track(
                now.id(),
                now.x(),
                now.y(),
                (to.x() - from.x()) / seconds,
                (to.y() - from.y()) / seconds,
                now.kind(),
                Covariance.ASSUMED);
    }
}
