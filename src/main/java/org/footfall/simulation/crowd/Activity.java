package org.footfall.simulation.crowd;

import org.footfall.track.Primitive;
import org.jspecify.annotations.Nullable;

/** What a party is doing. It is the truth about the party's interest. */
interface Activity {
    /** Gives each member its wish for this tick, and returns what to do next: itself, another, or null when done. */
    @Nullable
    Activity act(Party party);

    String target();

    /** For one of the party's people. Whoever waits for room or for their turn is still on the approach. */
    @Nullable
    Primitive primitive(Mover person);

    /** Whether an exhibit that comes into sight can draw the party away. */
    default boolean isOpenToDistraction() {
        return false;
    }
}
