package org.footfall.simulation.behaviour;

import org.footfall.track.Primitive;
import org.jspecify.annotations.Nullable;

/**
 * What a party does about an exhibit. Each stay has a new instance, which may keep its state in fields.
 *
 * <p>A scenario's own behaviour takes over a few steps from the exhibit, once there is room for the party. The
 * simulation keeps the exhibit's capacity, ends the stay when its time is up, and writes the truth.
 */
public interface Behaviour {
    /**
     * Reads every parameter that it has. This is called on each new instance, and on one when the scenario is read, so
     * that a bad parameter is refused before the run.
     */
    default void configure(Parameters parameters) {}

    /**
     * Gives orders, twice a second. An order holds until the next one.
     *
     * @return what the party shows until the next decision, or null to move on. Its stay begins with the first answer
     *     other than {@link Primitive#APPROACH}.
     */
    @Nullable
    Primitive decide(PartyView party, ExhibitView target);
}
