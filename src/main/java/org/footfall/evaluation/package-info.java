/** Scores against truth. Tracks are scored by the rules of TrackEval. */
@NullMarked
package org.footfall.evaluation;

import org.jspecify.annotations.NullMarked;
