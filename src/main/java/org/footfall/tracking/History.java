package org.footfall.tracking;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One target's estimates that are not yet published, up to the present tick. */
final class History {
    private final List<Motion> estimates = new ArrayList<>();
    private long first;
    private long lastSeen;

    History(long born) {
        first = born;
    }

    void add(Motion motion, boolean seen) {
        lastSeen = seen ? first + estimates.size() : lastSeen;
        estimates.add(motion);
    }

    long lastSeen() {
        return lastSeen;
    }

    /** The oldest estimate that is left, smoothed by all that was seen since. */
    Motion oldest() {
        int last = (int) Math.max(0, lastSeen - first);
        Motion smoothed = estimates.get(last);
        for (int k = last - 1; k >= 0; k--) {
            smoothed = estimates.get(k).smooth(smoothed);
        }
        return smoothed;
    }

    /** Gives up the estimate for a tick; null if there is none. Ticks rise one by one. */
    @Nullable
    Motion release(long tick) {
        if (tick < first || estimates.isEmpty()) {
            return null;
        }
        Motion motion = oldest();
        estimates.remove(0);
        first++;
        return motion;
    }
}
