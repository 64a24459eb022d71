package org.footfall.analysis.scoring;

import org.jspecify.annotations.Nullable;

/** A link is a body and a track that came within 1 m of each other. These are its sums over one stretch of frames. */
final class LinkSums {
    /** Links are counted from 0 over all stretches. */
    final int number;

    /** As {@link Likeness#key} has them. */
    final long ids;

    /** The frames in which the two were within the threshold. */
    int close;

    /** The sum of their shares of the likeness in each frame. */
    double potential;

    /** Known in the second pass: how well the two go together over the whole run. */
    double alignment;

    /** How many matches passed just so many of HOTA's thresholds. Most links never have one. */
    int @Nullable [] matches;

    LinkSums(int number, long ids) {
        this.number = number;
        this.ids = ids;
    }
}
