package org.footfall.track;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes frames of snapshots on the grid, with velocities from the ticks on either side. */
final class Velocities {
    private final Iterator<Snapshot> snapshots;
    private @Nullable Snapshot previous;
    private @Nullable Snapshot current;

    /** The samples of a neighbouring tick, searched by rising ids. */
    private static final class Neighbours {
        private final List<Sample> samples;
        private int at;

        Neighbours(@Nullable Snapshot snapshot, long tick) {
            samples = snapshot != null && Ticks.nearest(snapshot.time()) == tick ? snapshot.present() : List.of();
        }

        @Nullable
        Sample find(int id) {
            while (at < samples.size() && samples.get(at).id() < id) {
                at++;
            }
            return at < samples.size() && samples.get(at).id() == id ? samples.get(at) : null;
        }
    }

    Velocities(Iterator<Snapshot> snapshots) {
        this.snapshots = snapshots;
        current = snapshots.hasNext() ? snapshots.next() : null;
    }

    /** Null after the last frame. */
    @Nullable
    Frame next() {
        if (current == null) {
            return null;
        }
        Snapshot following = snapshots.hasNext() ? snapshots.next() : null;
        long tick = Ticks.nearest(current.time());
        Neighbours earlier = new Neighbours(previous, tick - 1);
        Neighbours later = new Neighbours(following, tick + 1);
        List<Track> tracks = new ArrayList<>(current.present().size());
        for (Sample sample : current.present()) {
            tracks.add(track(earlier.find(sample.id()), sample, later.find(sample.id())));
        }
        previous = current;
        current = following;
        return new Frame(tick, tracks);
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
