package org.footfall.perception.interest;

import java.util.ArrayList;
import java.util.List;
import org.footfall.track.Interest;

/** Numbers the targets of interest. A track has its id, and the fixed targets come after all ids. */
final class Targets {
    static final long NONE = Long.MIN_VALUE;

    private static final long FIRST_FIXED = Integer.MAX_VALUE + 1L;

    private final List<String> fixed = new ArrayList<>();

    long addFixed(String id) {
        fixed.add(id);
        return FIRST_FIXED + fixed.size() - 1;
    }

    String name(long target) {
        return target < FIRST_FIXED ? Interest.targetOf((int) target) : fixed.get((int) (target - FIRST_FIXED));
    }
}
