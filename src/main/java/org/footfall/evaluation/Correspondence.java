package org.footfall.evaluation;

import org.footfall.track.TrackTable;
import org.jspecify.annotations.Nullable;

/** Which track stands for which true body. */
public interface Correspondence {
    TrackTable truth();

    TrackTable tracks();

    /** Over the whole run. Of the pieces of a broken track, only one has a body. */
    @Nullable
    Integer bodyOf(int track);

    /** At one tick: the row of the tracks that matches a row of the truth, or a negative number. */
    int matchedRow(int truthRow);

    /** For results that were worked out on the true tracks themselves. */
    record Same(TrackTable truth) implements Correspondence {
        @Override
        public TrackTable tracks() {
            return truth;
        }

        @Override
        public Integer bodyOf(int track) {
            return track;
        }

        @Override
        public int matchedRow(int truthRow) {
            return truthRow;
        }
    }
}
