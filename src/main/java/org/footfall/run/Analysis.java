package org.footfall.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.footfall.coherence.PairFinder;
import org.footfall.interest.InterestFinder;
import org.footfall.track.DistributionFile;
import org.footfall.track.Frame;
import org.footfall.track.InterestFile;
import org.footfall.track.Outlook;
import org.footfall.track.Pair;
import org.footfall.track.PairFile;
import org.footfall.track.TrackSink;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** Takes tracks, and writes who moves together and what holds their interest. */
final class Analysis implements TrackSink, AutoCloseable {
    private final @Nullable TrackWriter tracks;
    private final PairFile pairs;
    private final InterestFile interests;
    private final @Nullable DistributionFile distribution;
    private final PairFinder coherence;
    private final InterestFinder interest;
    private final Set<Integer> present = new TreeSet<>();

    /** {@code watcher} hears every outlook in detail. With one, there is no hindsight. */
    Analysis(@Nullable TrackWriter tracks, Path folder, Setup setup, @Nullable Consumer<Outlook> watcher) {
        this.tracks = tracks;
        pairs = new PairFile(folder);
        interests = new InterestFile(folder);
        distribution = setup.options().details() ? new DistributionFile(folder) : null;
        Model model = setup.options().model();
        coherence = model.pairFinder(setup.side(), pairs::write);
        interest = model.interestFinder(
                setup.site(), watcher == null, distribution != null || watcher != null, outlook -> {
                    interests.write(outlook.leading());
                    if (distribution != null) {
                        distribution.write(outlook);
                    }
                    if (watcher != null) {
                        watcher.accept(outlook);
                    }
                });
    }

    void flush() {
        pairs.flush();
        interests.flush();
        if (distribution != null) {
            distribution.flush();
        }
    }

    List<Pair> runningPairs() {
        return coherence.running();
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
                interests;
                distribution) {
            List.copyOf(present).forEach(this::ended);
            coherence.finish();
            interest.finish();
        }
    }
}
