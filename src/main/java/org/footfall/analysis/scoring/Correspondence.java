package org.footfall.analysis.scoring;

import org.footfall.track.Pair;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;
import org.jspecify.annotations.Nullable;

/** Which track stands for which true body over a whole run, and who was there together. */
public interface Correspondence {
    /** Of the pieces of a broken track, only one has a body. */
    @Nullable
    Integer bodyOf(int track);

    /** The seconds for which the two bodies of a {@link Pair#key} both exist. */
    double bodiesTogether(long key);

    /** The same for two tracks. */
    double tracksTogether(long key);

    /** For results that were worked out on a table of the true tracks themselves. */
    record Same(TrackTable truth) implements Correspondence {
        @Override
        public Integer bodyOf(int track) {
            return track;
        }

        @Override
        public double bodiesTogether(long key) {
            return Ticks.seconds(truth.presence(Pair.first(key))
                    .overlap(truth.presence(Pair.second(key)))
                    .ticks());
        }

        @Override
        public double tracksTogether(long key) {
            return bodiesTogether(key);
        }
    }
}
