package org.footfall.perception;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.footfall.io.CsvWriter;
import org.footfall.io.Text;
import org.footfall.math.Point;
import org.footfall.perception.coherence.PairFinder;
import org.footfall.perception.interest.InterestFinder;
import org.footfall.scan.Gap;
import org.footfall.track.Frame;
import org.footfall.track.Outlook;
import org.footfall.track.Pair;
import org.footfall.track.ResultSink;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;
import org.jspecify.annotations.Nullable;

/** Coherence and interest as they are known at each moment, for the {@link CausalListener} and then for the causal files. */
public final class CausalAnalysis implements TrackSink, AutoCloseable {
    public static final String RUNNING_PAIRS = "running-pairs.csv";
    public static final String PREDICTIONS = "predictions.csv";

    private final CausalListener observer;
    private final ResultSink results;
    private final AnalysisFiles files;
    private final CsvWriter runningPairs;
    private final @Nullable CsvWriter predictions;
    private final PairFinder coherence;
    private final InterestFinder interest;
    private final List<Outlook> outlooks = new ArrayList<>();
    private final Set<Integer> present = new TreeSet<>();
    private int gapsTold;
    private long gapsToldAt;

    /** {@code results} takes the interest. */
    public CausalAnalysis(Path folder, Methods methods, CausalListener observer, ResultSink results) {
        Methods.Finders finders = Objects.requireNonNull(methods.finders());
        this.observer = observer;
        this.results = results;
        files = new AnalysisFiles(folder, methods.details());
        runningPairs = new CsvWriter(
                folder.resolve(RUNNING_PAIRS), List.of("time", "a", "b", "relation", "probability", "group"));
        predictions = methods.details()
                ? new CsvWriter(folder.resolve(PREDICTIONS), List.of("time", "id", "ahead", "x", "y"))
                : null;
        coherence = finders.pairs(files::write);
        interest = finders.interest(false, true, outlooks::add);
    }

    @Override
    public void frame(Frame frame) {
        observer.tracks(frame);
        interest.frame(frame);
        observer.interest(frame.tick(), List.copyOf(outlooks));
        coherence.frame(frame);
        Set<Integer> inView = frame.tracks().stream().map(Track::id).collect(Collectors.toSet());
        present.addAll(inView);
        if (frame.tick() % Ticks.PER_SECOND == 0) {
            List<Pair> together = coherence.running().stream()
                    .filter(pair ->
                            pair.relation().isCoherent() && inView.contains(pair.a()) && inView.contains(pair.b()))
                    .toList();
            observer.pairs(frame.tick(), together);
            together.forEach(pair -> write(frame.tick(), pair));
        }
        outlooks.forEach(this::write);
        outlooks.clear();
    }

    void gaps(long tick, List<Gap> open) {
        if (open.size() != gapsTold || (!open.isEmpty() && tick >= gapsToldAt + Ticks.PER_SECOND)) {
            gapsTold = open.size();
            gapsToldAt = tick;
            observer.gaps(tick, open);
        }
    }

    void points(long tick, double[] x, double[] y) {
        observer.points(tick, x, y);
    }

    private void write(long tick, Pair pair) {
        runningPairs
                .row()
                .decimal(Ticks.seconds(tick), 1)
                .integer(pair.a())
                .integer(pair.b())
                .text(Text.label(pair.relation()))
                .decimal(pair.probability(), 3)
                .integer(pair.group())
                .end();
    }

    private void write(Outlook outlook) {
        files.write(outlook);
        results.interest(outlook.leading());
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
        if (present.remove(id)) {
            coherence.ended(id);
            interest.ended(id);
        }
    }

    void flush() {
        files.flush();
        Stream.of(runningPairs, predictions).filter(Objects::nonNull).forEach(CsvWriter::flush);
    }

    @Override
    public void close() {
        try (files;
                runningPairs;
                predictions) {
            List.copyOf(present).forEach(this::ended);
            coherence.finish();
        }
    }
}
