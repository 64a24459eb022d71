package org.footfall.track;

import java.util.List;
import java.util.function.IntPredicate;

/**
 * The tracks at one moment, which need not be a tick.
 *
 * @param present those with a sample at this time, or with one on either side of it and no gap between
 * @param bordering those that have just ended or are about to begin, each by its nearest sample
 */
public record Snapshot(double time, List<Sample> present, List<Sample> bordering) {
    public static Snapshot of(Frame frame, IntPredicate visible) {
        double time = Ticks.seconds(frame.tick());
        return new Snapshot(
                time,
                frame.tracks().stream()
                        .map(track -> new Sample(
                                time, track.id(), track.x(), track.y(), track.kind(), visible.test(track.id())))
                        .toList(),
                List.of());
    }

    public boolean isEmpty() {
        return present.isEmpty() && bordering.isEmpty();
    }
}
