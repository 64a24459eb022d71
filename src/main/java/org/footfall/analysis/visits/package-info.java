/** What visitors made of an exhibition, from any tracks and their interest: true, simulated or real. */
@NullMarked
package org.footfall.analysis.visits;

import org.jspecify.annotations.NullMarked;
