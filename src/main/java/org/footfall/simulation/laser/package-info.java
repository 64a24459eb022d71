/** Simulated laser range finders: exact beam geometry, then noise. */
@NullMarked
package org.footfall.simulation.laser;

import org.jspecify.annotations.NullMarked;
