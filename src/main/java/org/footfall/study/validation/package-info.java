/** Checks the simulated crowd against real measurements, by scenarios that carry their own pass bounds. */
@NullMarked
package org.footfall.study.validation;

import org.jspecify.annotations.NullMarked;
