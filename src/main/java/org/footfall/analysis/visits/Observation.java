package org.footfall.analysis.visits;

import org.footfall.track.Primitive;
import org.footfall.track.Track;
import org.jspecify.annotations.Nullable;

/**
 * One body at one tick.
 *
 * @param exhibit the index of the one that holds its interest, or {@link Exhibits#NONE}
 * @param distance from that exhibit, or that of a cart or a wheelchair just ahead of it
 */
record Observation(
        Track track, int exhibit, double distance, @Nullable Primitive primitive) {
    /** Whether it stands by an exhibit or follows one. */
    boolean dwells() {
        return exhibit != Exhibits.NONE && (primitive == Primitive.PROXIMITY || primitive == Primitive.FOLLOW);
    }
}
