package org.footfall.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import org.footfall.coherence.PairClassifier;
import org.footfall.coherence.Preprocessor;
import org.footfall.interest.InterestEstimator;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.InterestFile;
import org.footfall.track.PairFile;
import org.footfall.track.TrackSink;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** Takes tracks, and writes who moves together and what holds their interest. */
final class Analysis implements TrackSink, AutoCloseable {
    private final @Nullable TrackWriter tracks;
    private final PairFile pairs;
    private final InterestFile interests;
    private final Preprocessor coherence;
    private final InterestEstimator interest;
    private final Set<Integer> present = new TreeSet<>();

    private Analysis(@Nullable TrackWriter tracks, Path folder, @Nullable Site site, Model model, double side) {
        this.tracks = tracks;
        pairs = new PairFile(folder);
        interests = new InterestFile(folder);
        coherence = new Preprocessor(new PairClassifier(model.coherence().laws(side), pairs::write));
        interest = new InterestEstimator(site, model.skipsCompanions(), interests::write);
    }

    /** Writes the tracks too. */
    static Analysis withTracks(Path folder, @Nullable Site site, Model model, double side) {
        return new Analysis(TrackWriter.forEstimates(folder), folder, site, model, side);
    }

    static Analysis withoutTracks(Path folder, Site site, Model model, double side) {
        return new Analysis(null, folder, site, model, side);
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
                pairs;
                interests) {
            List.copyOf(present).forEach(this::ended);
            coherence.finish();
        }
    }
}
