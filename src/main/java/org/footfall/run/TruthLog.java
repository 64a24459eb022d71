package org.footfall.run;

import com.carrotsearch.hppc.IntHashSet;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.footfall.scenario.Playback;
import org.footfall.scenario.Scenario;
import org.footfall.track.Frame;
import org.footfall.track.Interest;
import org.footfall.track.InterestFile;
import org.footfall.track.Pair;
import org.footfall.track.PairFile;
import org.footfall.track.ResultSink;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;
import org.footfall.track.TrackTable;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** Writes a simulation's truth, and passes it on as tracks that end, with their interest and their pairs. */
final class TruthLog implements AutoCloseable {
    private final @Nullable Playback playback;
    private final TrackWriter tracks;
    private final @Nullable PairFile pairs;
    private final @Nullable InterestFile interests;
    private final ResultSink results;
    private final List<TrackSink> sinks;
    private final IntHashSet present = new IntHashSet();

    /** {@code others} take only the tracks. */
    TruthLog(Path folder, Scenario scenario, ResultSink results, List<TrackSink> others) {
        playback = scenario.playback();
        tracks = TrackWriter.forTruth(folder);
        pairs = hasPairs(scenario) ? new PairFile(folder) : null;
        interests = hasInterest(scenario) ? new InterestFile(folder) : null;
        this.results = results;
        sinks = Stream.concat(Stream.of(results), others.stream()).toList();
    }

    static boolean hasPairs(Scenario scenario) {
        Playback playback = scenario.playback();
        return playback == null || playback.pairs() != null;
    }

    static boolean hasInterest(Scenario scenario) {
        return scenario.playback() == null;
    }

    void write(Frame frame, List<Interest> truth, IntPredicate visible) {
        tracks.writeTruth(frame, visible);
        IntHashSet gone = present.clone();
        for (Track track : frame.tracks()) {
            gone.remove(track.id());
            present.add(track.id());
        }
        Arrays.stream(gone.toArray())
                .sorted()
                .filter(id -> !mayReturn(id, frame.tick()))
                .forEach(id -> {
                    present.remove(id);
                    sinks.forEach(sink -> sink.ended(id));
                });
        sinks.forEach(sink -> sink.frame(frame));
        for (Interest interest : truth) {
            Objects.requireNonNull(interests).write(interest);
            results.interest(interest);
        }
        results.interestKnownUntil(frame.tick());
    }

    /** Recorded paths may have gaps. */
    private boolean mayReturn(int id, long tick) {
        if (playback == null) {
            return false;
        }
        TrackTable paths = playback.tracks();
        return paths.tick(Objects.requireNonNull(paths.spans().get(id)).to() - 1) > tick;
    }

    void write(Pair pair) {
        Objects.requireNonNull(pairs).write(pair);
        results.pair(pair);
    }

    @Override
    public void close() {
        try (pairs;
                interests) {
            tracks.close();
        }
    }
}
