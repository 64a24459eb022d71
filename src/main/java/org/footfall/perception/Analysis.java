package org.footfall.perception;

import com.carrotsearch.hppc.IntHashSet;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.footfall.io.SerialExecutor;
import org.footfall.track.Frame;
import org.footfall.track.Outlook;
import org.footfall.track.Pair;
import org.footfall.track.ResultSink;
import org.footfall.track.Ticks;
import org.footfall.track.TrackSink;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** Takes tracks, and writes who moves together and what holds their interest, with hindsight. */
public final class Analysis implements TrackSink, AutoCloseable {
    /** No finder of interest is further behind the frames than this many ticks. */
    private static final int LONGEST_LAG = 60 * Ticks.PER_SECOND;

    /** A finder, and the thread that it runs on. */
    private record Stage(TrackSink finder, SerialExecutor executor) {}

    private final @Nullable TrackWriter tracks;
    private final @Nullable AnalysisFiles files;
    private final ResultSink results;
    private final SerialExecutor pairs;
    private final SerialExecutor interest;
    private final List<Stage> stages;
    private final IntHashSet present = new IntHashSet();

    /** Without finders, it only writes the tracks. {@code results} takes all that is written. */
    public Analysis(@Nullable TrackWriter tracks, Path folder, Methods methods, ResultSink results) {
        this.tracks = tracks;
        this.results = results;
        pairs = new SerialExecutor("pairs", methods.parallel());
        interest = new SerialExecutor("interest", methods.parallel());
        Methods.Finders finders = methods.finders();
        if (finders == null) {
            files = null;
            stages = List.of();
            return;
        }
        AnalysisFiles out = new AnalysisFiles(folder, methods.details());
        Consumer<Pair> eachPair = pair -> {
            out.write(pair);
            results.pair(pair);
        };
        Consumer<Outlook> eachOutlook = outlook -> {
            out.write(outlook);
            results.interest(outlook.leading());
        };
        files = out;
        stages = List.of(
                new Stage(finders.pairs(eachPair), pairs),
                new Stage(finders.interest(true, methods.details(), eachOutlook), interest));
    }

    @Override
    public void frame(Frame frame) {
        frame.tracks().forEach(track -> present.add(track.id()));
        if (tracks != null) {
            tracks.write(frame);
        }
        results.frame(frame);
        for (Stage stage : stages) {
            stage.executor.put(frame.tracks().size(), () -> stage.finder.frame(frame));
        }
        long known = frame.tick() - LONGEST_LAG;
        interest.put(0, () -> results.interestKnownUntil(known));
    }

    @Override
    public void framesKnownUntil(long tick) {
        results.framesKnownUntil(tick);
    }

    @Override
    public void ended(int id) {
        present.remove(id);
        results.ended(id);
        stages.forEach(stage -> stage.executor.put(0, () -> stage.finder.ended(id)));
    }

    @Override
    public void close() {
        try (tracks;
                files;
                pairs;
                interest) {
            Arrays.stream(present.toArray()).sorted().forEach(this::ended);
            stages.forEach(stage -> stage.executor.put(0, stage.finder::finish));
        }
    }
}
