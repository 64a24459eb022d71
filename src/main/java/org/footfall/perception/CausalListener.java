package org.footfall.perception;

import java.util.List;
import org.footfall.scan.Gap;
import org.footfall.track.Frame;
import org.footfall.track.Outlook;
import org.footfall.track.Pair;

/** Hears what perception knows at each moment, with no hindsight. */
public interface CausalListener {
    /** The foreground of the scans at a tick, after its tracks. */
    default void points(long tick, double[] x, double[] y) {}

    /** The causal tracks of each tick. */
    default void tracks(Frame frame) {}

    /** For each person at each tick, with the whole distribution and the predictions. */
    default void interest(long tick, List<Outlook> outlooks) {}

    /** Once a second: the verdicts so far on those who are together and both in view. */
    default void pairs(long tick, List<Pair> together) {}

    /** The scanners that are out: whenever that changes, and once a second while any is. */
    default void gaps(long tick, List<Gap> open) {}

    /** Passes on what is known at each tick, to one and then to the other. */
    static CausalListener both(CausalListener one, CausalListener other) {
        return new CausalListener() {
            @Override
            public void points(long tick, double[] x, double[] y) {
                one.points(tick, x, y);
                other.points(tick, x, y);
            }

            @Override
            public void tracks(Frame frame) {
                one.tracks(frame);
                other.tracks(frame);
            }

            @Override
            public void interest(long tick, List<Outlook> outlooks) {
                one.interest(tick, outlooks);
                other.interest(tick, outlooks);
            }

            @Override
            public void pairs(long tick, List<Pair> together) {
                one.pairs(tick, together);
                other.pairs(tick, together);
            }

            @Override
            public void gaps(long tick, List<Gap> open) {
                one.gaps(tick, open);
                other.gaps(tick, open);
            }
        };
    }
}
