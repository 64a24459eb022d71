/** The simulated people: who arrives, what they attend to, and how they move. */
@NullMarked
package org.footfall.simulation.crowd;

import org.jspecify.annotations.NullMarked;
