package org.footfall.perception;

import java.util.function.Consumer;
import org.footfall.perception.coherence.PairFinder;
import org.footfall.perception.interest.InterestFinder;
import org.footfall.site.Site;
import org.footfall.track.Outlook;
import org.footfall.track.Pair;
import org.jspecify.annotations.Nullable;

/**
 * How pairs and interest are found in one run.
 *
 * @param details whether to write the whole distribution of interest, and the predictions
 * @param parallel whether the stages get threads of their own
 */
public record Methods(@Nullable Site site, @Nullable Finders finders, boolean details, boolean parallel) {
    /** Makes the finders. There are none where a user's own classifier comes to the finished tracks later. */
    public interface Finders {
        PairFinder pairs(Consumer<Pair> each);

        InterestFinder interest(boolean hindsight, boolean detailed, Consumer<Outlook> each);
    }
}
