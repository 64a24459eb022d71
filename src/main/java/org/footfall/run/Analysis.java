package org.footfall.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import org.footfall.track.Frame;
import org.footfall.track.TrackSink;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** Takes tracks, and writes who moves together and what holds their interest, with hindsight. */
final class Analysis implements TrackSink, AutoCloseable {
    private final @Nullable TrackWriter tracks;
    private final @Nullable AnalysisFiles files;
    private final List<TrackSink> finders;
    private final Set<Integer> present = new TreeSet<>();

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
    }

    @Override
    public void frame(Frame frame) {
        frame.tracks().forEach(track -> present.add(track.id()));
        if (tracks != null) {
            tracks.write(frame);
        }
        finders.forEach(finder -> finder.frame(frame));
    }

    @Override
    public void ended(int id) {
        present.remove(id);
        finders.forEach(finder -> finder.ended(id));
    }

    /** For a source that does not say when tracks end: whoever is not in a frame has, unless it may return. */
    void frame(Frame frame, IntPredicate mayReturn) {
        Set<Integer> gone = new TreeSet<>(present);
        frame.tracks().forEach(track -> gone.remove(track.id()));
        gone.stream().filter(id -> !mayReturn.test(id)).forEach(this::ended);
        frame(frame);
    }

    @Override
    public void close() {
        try (tracks;
                files) {
            List.copyOf(present).forEach(this::ended);
            finders.forEach(TrackSink::finish);
        }
    }
}
