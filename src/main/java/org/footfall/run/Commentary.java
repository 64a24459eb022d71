package org.footfall.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.footfall.io.CsvWriter;
import org.footfall.io.Text;
import org.footfall.math.Point;
import org.footfall.track.Frame;
import org.footfall.track.Outlook;
import org.footfall.track.Pair;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;
import org.jspecify.annotations.Nullable;

/** Coherence and interest as they are known at each moment, for the {@link Observer} and the files in {@code causal/}. */
final class Commentary implements TrackSink, AutoCloseable {
    static final String RUNNING_PAIRS = "running-pairs.csv";
    static final String PREDICTIONS = "predictions.csv";

    private final Observer observer;
    private final Analysis analysis;
    private final List<Outlook> outlooks = new ArrayList<>();
    private final @Nullable CsvWriter runningPairs;
    private final @Nullable CsvWriter predictions;

    Commentary(Path folder, Setup setup) {
        observer = Objects.requireNonNullElse(setup.options().observer(), new Observer() {});
        boolean details = setup.options().details();
        runningPairs = details
                ? new CsvWriter(
                        folder.resolve(RUNNING_PAIRS), List.of("time", "a", "b", "relation", "probability", "group"))
                : null;
        predictions =
                details ? new CsvWriter(folder.resolve(PREDICTIONS), List.of("time", "id", "ahead", "x", "y")) : null;
        analysis = new Analysis(null, folder, setup, this::foresee);
    }

    @Override
    public void frame(Frame frame) {
        observer.tracks(frame);
        analysis.frame(frame);
        observer.interest(frame.tick(), List.copyOf(outlooks));
        outlooks.clear();
        if (frame.tick() % Ticks.PER_SECOND == 0) {
            Set<Integer> inView = frame.tracks().stream().map(Track::id).collect(Collectors.toSet());
            List<Pair> together = analysis.runningPairs().stream()
                    .filter(pair ->
                            pair.relation().isCoherent() && inView.contains(pair.a()) && inView.contains(pair.b()))
                    .toList();
            observer.pairs(frame.tick(), together);
            for (int k = 0; runningPairs != null && k < together.size(); k++) {
                Pair pair = together.get(k);
                runningPairs
                        .row()
                        .decimal(Ticks.seconds(frame.tick()), 1)
                        .integer(pair.a())
                        .integer(pair.b())
                        .text(Text.label(pair.relation()))
                        .decimal(pair.probability(), 3)
                        .integer(pair.group())
                        .end();
            }
        }
    }

    private void foresee(Outlook outlook) {
        outlooks.add(outlook);
        for (int k = 0; predictions != null && k < outlook.ahead().size(); k++) {
            Point place = outlook.ahead().get(k);
            predictions
                    .row()
                    .decimal(Ticks.seconds(outlook.leading().tick()), 1)
                    .integer(outlook.leading().id())
                    .integer(k + 1L)
                    .decimal(place.x(), 3)
                    .decimal(place.y(), 3)
                    .end();
        }
    }

    @Override
    public void ended(int id) {
        analysis.ended(id);
    }

    void flush() {
        analysis.flush();
        Stream.of(runningPairs, predictions).filter(Objects::nonNull).forEach(CsvWriter::flush);
    }

    @Override
    public void close() {
        try (runningPairs;
                predictions) {
            analysis.close();
        }
    }
}
