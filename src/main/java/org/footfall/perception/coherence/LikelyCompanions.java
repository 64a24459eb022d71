package org.footfall.perception.coherence;

import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;

/** Those who may be with one track, in order of id, and how probable each is. */
final class LikelyCompanions {
    private int[] ids = {};
    private double[] probabilities = {};

    void add(int id, double probability) {
        int at = -1 - Arrays.binarySearch(ids, id);
        ids = ArrayUtils.insert(at, ids, id);
        probabilities = ArrayUtils.insert(at, probabilities, probability);
    }

    int size() {
        return ids.length;
    }

    /** The probability that the one at a place is a companion of both. */
    double link(int place, LikelyCompanions others) {
        return Math.min(probabilities[place], others.of(ids[place]));
    }

    /** The probability of the likeliest one who is neither another track nor its companion. */
    double rival(int other, LikelyCompanions others) {
        double most = 0;
        for (int k = 0; k < ids.length; k++) {
            if (ids[k] != other) {
                most = Math.max(most, probabilities[k] * (1 - others.of(ids[k])));
            }
        }
        return most;
    }

    private double of(int id) {
        int at = Arrays.binarySearch(ids, id);
        return at < 0 ? 0 : probabilities[at];
    }
}
