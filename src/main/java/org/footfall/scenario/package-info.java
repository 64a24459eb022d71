/** What a simulation is asked to do: who arrives, and what attracts them. Perception never imports this package. */
@NullMarked
package org.footfall.scenario;

import org.jspecify.annotations.NullMarked;
