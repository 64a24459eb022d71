package org.footfall.run;

import java.util.List;
import org.footfall.perception.CausalListener;

/** Hears the results of a run as they become known, with no hindsight. It is called on the run's own thread. */
public interface Observer extends CausalListener {
    /** Before anything else. */
    default void started(Manifest run) {}

    /** After everything else. What it gives is added to the run's notices. */
    default List<String> finished() {
        return List.of();
    }
}
