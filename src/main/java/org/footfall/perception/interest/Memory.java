package org.footfall.perception.interest;

import com.carrotsearch.hppc.ObjectDoubleHashMap;
import com.carrotsearch.hppc.ObjectLongHashMap;

/** What one person has seen and visited. */
final class Memory {
    /** A stay of this many ticks halves the chance of coming back. */
    private static final double TICKS_OF_A_VISIT = 10;

    private static final double LIKELY = 0.5;

    /** An exhibit that has been out of sight for this long is out of mind. */
    private static final int TICKS_IN_MIND = 40;

    private final ObjectLongHashMap<String> lastSeen = new ObjectLongHashMap<>();
    private final ObjectDoubleHashMap<String> stays = new ObjectDoubleHashMap<>();

    /** Whether the person has a target in mind at a tick. */
    boolean notice(TargetLikelihood candidate, long tick) {
        if (candidate.isDoor || candidate.moves) {
            return true;
        }
        if (candidate.inSight) {
            lastSeen.put(candidate.id, tick);
            return true;
        }
        return lastSeen.getOrDefault(candidate.id, Long.MIN_VALUE) > tick - TICKS_IN_MIND;
    }

    void stay(TargetLikelihood candidate, double probability) {
        if (probability > LIKELY) {
            stays.addTo(candidate.id, probability);
        }
    }

    /** 1 for a target that has not been visited, and toward 0 the longer it has. */
    double novelty(TargetLikelihood candidate) {
        return 1 / (1 + stays.get(candidate.id) / TICKS_OF_A_VISIT);
    }
}
