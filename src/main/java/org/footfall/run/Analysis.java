package org.footfall.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import org.footfall.coherence.PairFinder;
import org.footfall.interest.InterestFinder;
import org.footfall.track.Frame;
import org.footfall.track.TrackSink;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** Takes tracks, and writes who moves together and what holds their interest, with hindsight. */
final class Analysis implements TrackSink, AutoCloseable {
    private final @Nullable TrackWriter tracks;
    private final AnalysisFiles files;
    private final PairFinder coherence;
    private final InterestFinder interest;
    private final Set<Integer> present = new TreeSet<>();

    Analysis(@Nullable TrackWriter tracks, Path folder, Setup setup) {
        this.tracks = tracks;
        files = new AnalysisFiles(folder, setup.options());
        coherence = setup.options().model().pairFinder(setup.side(), files::write);
        interest = setup.options()
                .model()
                .interestFinder(setup.site(), true, setup.options().details(), files::write);
    }

    @Override
    public void frame(Frame frame) {
        frame.tracks().forEach(track -> present.add(track.id()));
        if (tracks != null) {
            tracks.write(frame);
        }
        coherence.frame(frame);
        interest.frame(frame);
    }

    @Override
    public void ended(int id) {
        present.remove(id);
        coherence.ended(id);
        interest.ended(id);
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
            coherence.finish();
            interest.finish();
        }
    }
}
