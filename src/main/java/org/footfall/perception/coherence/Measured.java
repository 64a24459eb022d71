package org.footfall.perception.coherence;

import org.footfall.track.Presence;
import org.footfall.track.Relation;

/**
 * What is known about one pair, before it is judged.
 *
 * @param nearest the least distance between the two
 * @param formation theirs, if they are together
 * @param cues by {@link Cue}; those of company are filled in by {@link Verdicts}
 */
@SuppressWarnings("ArrayRecordComponent")
record Measured(long key, Presence.Overlap shared, double nearest, Relation formation, double[] cues) {
    /** The logarithm of the odds that they are together. */
    double odds(double[] weights) {
        double sum = 0;
        for (int k = 0; k < weights.length; k++) {
            sum += weights[k] * cues[k];
        }
        return sum;
    }
}
