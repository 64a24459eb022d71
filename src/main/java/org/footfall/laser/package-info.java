/** Simulated laser range finders: exact beam geometry, then noise. */
@NullMarked
package org.footfall.laser;

import org.jspecify.annotations.NullMarked;
