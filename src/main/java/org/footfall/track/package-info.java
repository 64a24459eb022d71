/** Tracks, pairs and interest, with their CSV files. Estimates and truth use the same types. */
@NullMarked
package org.footfall.track;

import org.jspecify.annotations.NullMarked;
