/** The Java API: wires a source to perception and to a run folder. Start at {@link org.footfall.run.Footfall}. */
@NullMarked
package org.footfall.run;

import org.jspecify.annotations.NullMarked;
