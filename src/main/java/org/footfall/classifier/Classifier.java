package org.footfall.classifier;

import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.footfall.site.Site;
import org.footfall.track.Interest;
import org.footfall.track.Pair;
import org.footfall.track.TrackTable;
import org.jspecify.annotations.Nullable;

/** A user's method of coherence and interest. It is found by {@link ServiceLoader}, and each call has a new instance. */
public interface Classifier {
    /**
     * Gives the pairs, and the leading interest of each track at each tick. A pair that is not given is of strangers. If
     * no interest is given at all, interest is not scored.
     *
     * @param site null when the run has no scenario
     */
    void classify(TrackTable tracks, @Nullable Site site, Consumer<Pair> pairs, Consumer<Interest> interest);
}
