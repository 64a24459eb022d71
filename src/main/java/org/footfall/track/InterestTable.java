package org.footfall.track;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An {@code interest.csv}, by the rows of the tracks that it is about. */
public final class InterestTable {
    private final @Nullable String[] targets;
    private final @Nullable Primitive[] primitives;

    public InterestTable(Path file, TrackTable tracks) {
        targets = new String[tracks.size()];
        primitives = new Primitive[tracks.size()];
        Map<String, String> names = new HashMap<>();
        InterestFile.read(file, tracks.description, interest -> {
            int row = tracks.row(interest.id(), interest.tick());
            if (row >= 0) {
                targets[row] = names.computeIfAbsent(interest.target(), Function.identity());
                primitives[row] = interest.primitive();
            }
        });
    }

    /** Null where the file has no row. */
    public @Nullable String target(int row) {
        return targets[row];
    }

    public @Nullable Primitive primitive(int row) {
        return primitives[row];
    }
}
