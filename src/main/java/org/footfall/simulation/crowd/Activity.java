package org.footfall.simulation.crowd;

import org.footfall.simulation.walking.Mover;
import org.footfall.track.Primitive;
import org.jspecify.annotations.Nullable;

/** What a party is doing. It is the truth about the party's interest. */
sealed interface Activity permits Visiting, Strolling, Leaving {
    /** Gives the members their orders, and says whether it goes on. */
    boolean act(Party party, double now);

    String target(Party party);

    /** For one of the party's people. Whoever waits for room or for their turn is still on the approach. */
    @Nullable
    Primitive primitive(Mover person);
}
