package org.footfall.evaluation;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.footfall.track.Pair;
import org.footfall.track.TrackTable;

/** Two track tables, compared tick by tick. */
final class Sequence {
    final TrackTable truth;
    final TrackTable tracks;
    private final boolean visibleOnly;

    Sequence(TrackTable truth, TrackTable tracks, boolean visibleOnly) {
        this.truth = truth;
        this.tracks = tracks;
        this.visibleOnly = visibleOnly;
    }

    void forEach(Consumer<Comparison> each) {
        LongStream.concat(Arrays.stream(truth.ticks()), Arrays.stream(tracks.ticks()))
                .sorted()
                .distinct()
                .forEach(tick -> {
                    Comparison all = Comparison.at(tick, truth, tracks);
                    each.accept(visibleOnly ? all.visibleOnly(truth) : all);
                });
    }

    int truthId(Comparison at, Comparison.Likeness likeness) {
        return truth.id(at.truthRows().get(likeness.truth()));
    }

    int trackId(Comparison at, Comparison.Likeness likeness) {
        return tracks.id(at.trackRows().get(likeness.track()));
    }

    /** One number for a true id and a track's id, which {@link Pair#first} and {@link Pair#second} take apart. */
    long key(Comparison at, Comparison.Likeness likeness) {
        return ((long) truthId(at, likeness) << 32) | (trackId(at, likeness) & 0xffffffffL);
    }
}
