package org.footfall.perception.interest;

import com.carrotsearch.hppc.LongDoubleHashMap;
import com.carrotsearch.hppc.LongLongHashMap;

/** What one person has seen and visited. */
final class Memory {
    /** A stay of this many ticks halves the chance of coming back. */
    private static final double TICKS_OF_A_VISIT = 10;

    private static final double LIKELY = 0.5;

    /** An exhibit that has been out of sight for this long is out of mind. */
    private static final int TICKS_IN_MIND = 40;

    private final LongLongHashMap lastSeen = new LongLongHashMap();
    private final LongDoubleHashMap stays = new LongDoubleHashMap();

    /** Whether the person has a target in mind at a tick. */
    boolean notice(TargetLikelihood candidate, long tick) {
        if (candidate.target == Targets.NONE) {
            return false;
        }
        if (candidate.isDoor || candidate.moves) {
            return true;
        }
        if (candidate.inSight) {
            lastSeen.put(candidate.target, tick);
            return true;
        }
        return lastSeen.getOrDefault(candidate.target, Long.MIN_VALUE) > tick - TICKS_IN_MIND;
    }

    void stay(long target, double probability) {
        if (probability > LIKELY) {
            stays.addTo(target, probability);
        }
    }

    /** 1 for a target that has not been visited, and toward 0 the longer it has. */
    double novelty(long target) {
        return TICKS_OF_A_VISIT / (TICKS_OF_A_VISIT + stays.get(target));
    }
}
