/** Finds where scanners stand from the people and the walls that several of them see. */
@NullMarked
package org.footfall.perception.calibration;

import org.jspecify.annotations.NullMarked;
