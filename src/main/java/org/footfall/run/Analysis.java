package org.footfall.run;

import com.carrotsearch.hppc.IntHashSet;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.footfall.io.SerialExecutor;
import org.footfall.track.Frame;
import org.footfall.track.TrackSink;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** Takes tracks, and writes who moves together and what holds their interest, with hindsight. */
final class Analysis implements TrackSink, AutoCloseable {
    private final @Nullable TrackWriter tracks;
    private final @Nullable AnalysisFiles files;
    private final List<TrackSink> finders;
    private final List<SerialExecutor> executors;
    private final IntHashSet present = new IntHashSet();

    /** With a user's own classifier, which comes to the finished tracks later, it only writes those. */
    Analysis(@Nullable TrackWriter tracks, Path folder, Setup setup) {
        this.tracks = tracks;
        Model model = setup.options().model();
        files = model.classifier() == null ? new AnalysisFiles(folder, setup.options()) : null;
        finders = files == null
                ? List.of()
                : List.of(
                        model.pairFinder(setup.side(), files::write),
                        model.interestFinder(setup.site(), true, setup.options().details(), files::write));
        executors = List.of(
                new SerialExecutor("pairs", setup.options().parallel()),
                new SerialExecutor("interest", setup.options().parallel()));
    }

    private void tell(int size, Consumer<TrackSink> news) {
        for (int k = 0; k < finders.size(); k++) {
            TrackSink finder = finders.get(k);
            executors.get(k).put(size, () -> news.accept(finder));
        }
    }

    @Override
    public void frame(Frame frame) {
        frame.tracks().forEach(track -> present.add(track.id()));
        if (tracks != null) {
            tracks.write(frame);
        }
        tell(frame.tracks().size(), finder -> finder.frame(frame));
    }

    @Override
    public void ended(int id) {
        present.remove(id);
        tell(0, finder -> finder.ended(id));
    }

    /** For a source that does not say when tracks end: whoever is not in a frame has, unless it may return. */
    void frame(Frame frame, IntPredicate mayReturn) {
        IntHashSet gone = present.clone();
        frame.tracks().forEach(track -> gone.remove(track.id()));
        Arrays.stream(gone.toArray()).sorted().filter(mayReturn.negate()).forEach(this::ended);
        frame(frame);
    }

    @Override
    public void close() {
        SerialExecutor pairs = executors.get(0);
        SerialExecutor interest = executors.get(1);
        try (tracks;
                files;
                pairs;
                interest) {
            Arrays.stream(present.toArray()).sorted().forEach(this::ended);
            tell(0, TrackSink::finish);
        }
    }
}
