package org.footfall.perception.tracker;

import org.jspecify.annotations.Nullable;

/** One body that a tracker believes in, or is about to, as far as the {@link Linker} needs to know it. */
abstract class Hypothesis {
    final KindEvidence kind = new KindEvidence();

    /** Its latest unbroken stretch of sightings. */
    @Nullable
    Tracklet tracklet;

    /** In the causal tracks; 0 until it is confirmed. */
    int causalId;

    abstract boolean isConfirmed();

    abstract boolean isLost();

    boolean isVehicle() {
        return false;
    }

    /** Whether it is known that it will not turn up again. */
    boolean hasLeft() {
        return false;
    }

    /** Whether it has turned out to be part of the room, and never was anybody. */
    boolean isScenery() {
        return false;
    }
}
