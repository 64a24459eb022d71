package org.footfall.classifier;

import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.footfall.io.InputException;
import org.footfall.track.Interest;
import org.footfall.track.InterestFile;
import org.footfall.track.Pair;
import org.footfall.track.PairFile;
import org.footfall.track.TrackTable;
import org.jspecify.annotations.Nullable;

/** Checks what a user's classifier says, and writes it under the run's own ids. */
final class Answers implements AutoCloseable {
    private final Path folder;
    private final Set<Integer> known;
    private final IntUnaryOperator trueId;
    private final Function<String, InputException> fault;
    private final PairFile pairs;
    private @Nullable InterestFile interests;

    Answers(Path folder, TrackTable tracks, IntUnaryOperator trueId, Function<String, InputException> fault) {
        this.folder = folder;
        this.trueId = trueId;
        this.fault = fault;
        known = tracks.spans().keySet();
        pairs = new PairFile(folder);
    }

    private int id(int given) {
        if (!known.contains(given)) {
            throw fault.apply("it names the track " + given + ", which it was not given");
        }
        return trueId.applyAsInt(given);
    }

    void pair(Pair pair) {
        long key = Pair.key(id(pair.a()), id(pair.b()));
        pairs.write(new Pair(
                Pair.first(key),
                Pair.second(key),
                pair.relation(),
                pair.probability(),
                pair.start(),
                pair.end(),
                known.contains(pair.group()) ? id(pair.group()) : Pair.first(key)));
    }

    void interest(Interest interest) {
        if (interests == null) {
            interests = new InterestFile(folder);
        }
        OptionalInt track = interest.track();
        interests.write(new Interest(
                interest.tick(),
                id(interest.id()),
                track.isPresent() ? Interest.targetOf(id(track.getAsInt())) : interest.target(),
                interest.probability(),
                interest.primitive()));
    }

    @Override
    public void close() {
        try (pairs) {
            if (interests != null) {
                interests.close();
            }
        }
    }
}
