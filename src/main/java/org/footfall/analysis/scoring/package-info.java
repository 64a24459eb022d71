/** Scores against truth. Tracks are scored by the rules of TrackEval. */
@NullMarked
package org.footfall.analysis.scoring;

import org.jspecify.annotations.NullMarked;
