/** Sweeps: variants of a scenario, a rig or a model, run on shared seeds and compared. */
@NullMarked
package org.footfall.study.sweep;

import org.jspecify.annotations.NullMarked;
