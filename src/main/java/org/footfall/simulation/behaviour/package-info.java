/** What a party does about an exhibit. Users add their own {@link org.footfall.simulation.behaviour.Behaviour}s. */
@NullMarked
package org.footfall.simulation.behaviour;

import org.jspecify.annotations.NullMarked;
