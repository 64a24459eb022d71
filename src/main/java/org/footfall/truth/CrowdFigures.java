package org.footfall.truth;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * How the simulated crowd fared.
 *
 * @param bodies that came on to the floor
 * @param left bodies that went out again
 * @param stuck bodies that tried to move for 30 s, outside a queue, and stayed within 0.5 m, or that got no nearer to their exit for 120 s
 * @param throughWall steps on which a body's centre crossed a wall
 * @param turnedBack parties that left by another door than theirs, since a passage had no room to get past somebody
 * @param delayedParties that waited over 2 s for room to come in
 * @param waitingParties that were still outside at the end
 * @param longestWait seconds
 * @param density bodies for each square metre of floor, on average over the run
 */
public record CrowdFigures(
        int bodies,
        int left,
        int stuck,
        int throughWall,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) int turnedBack,
        int delayedParties,
        int waitingParties,
        double longestWait,
        @Nullable Double density) {
    public CrowdFigures withDensity(double mean) {
        return new CrowdFigures(
                bodies, left, stuck, throughWall, turnedBack, delayedParties, waitingParties, longestWait, mean);
    }
}
