package org.footfall.truth;

/**
 * How the simulated crowd fared.
 *
 * @param bodies that came on to the floor
 * @param left bodies that went out again
 * @param stuck bodies that wanted to move, and for 30 s stayed within 0.5 m
 * @param throughWall steps on which a body's centre crossed a wall
 * @param delayedParties that waited over 2 s for room to come in
 * @param waitingParties that were still outside at the end
 * @param longestWait seconds
 */
public record CrowdFigures(
        int bodies, int left, int stuck, int throughWall, int delayedParties, int waitingParties, double longestWait) {}
