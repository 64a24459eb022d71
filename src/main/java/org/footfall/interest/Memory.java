package org.footfall.interest;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What one person has seen and visited. */
final class Memory {
    /** A stay of this many ticks halves the chance of coming back. */
    private static final double TICKS_OF_A_VISIT = 10;

    private static final double LIKELY = 0.5;

    private final Set<String> noticed = new HashSet<>();
    private final Map<String, Double> stays = new HashMap<>();

    /** Whether the person knows of a target by now. */
    boolean notice(Lure lure) {
        if (lure.isDoor || lure.moves) {
            return true;
        }
        if (lure.inSight) {
            noticed.add(lure.id);
        }
        return noticed.contains(lure.id);
    }

    void stay(Lure lure, double probability) {
        if (probability > LIKELY) {
            stays.merge(lure.id, probability, Double::sum);
        }
    }

    /** 1 for a target that has not been visited, and toward 0 the longer it has. */
    double novelty(Lure lure) {
        return 1 / (1 + stays.getOrDefault(lure.id, 0.0) / TICKS_OF_A_VISIT);
    }
}
