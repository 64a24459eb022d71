package org.footfall.run;

import java.util.List;
import org.footfall.track.Frame;
import org.footfall.track.Outlook;
import org.footfall.track.Pair;

/** Hears the results of a run as they become known, with no hindsight. It is called on the run's own thread. */
public interface Observer {
    /** The causal tracks of each tick. */
    default void tracks(Frame frame) {}

    /** Once a second: the verdicts so far on those who are together and both in view. */
    default void pairs(long tick, List<Pair> together) {}

    /** For each person at each tick, with the whole distribution and the predictions. */
    default void interest(Outlook outlook) {}
}
