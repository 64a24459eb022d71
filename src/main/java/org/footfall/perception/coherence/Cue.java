package org.footfall.perception.coherence;

/** What the default model measures about a pair. {@link Weights} says what each one is. */
public enum Cue {
    PRIOR,
    DISTANCE,
    TIME,
    DISTANCE_BY_TIME,
    ENDS,
    VELOCITY,
    DRIFT,
    ENTRY_AND_EXIT,
    CROWDING,
    PUSHING,
    WHEELS,
    BEST_LINK,
    LINKS,
    LINKS_BY_DISTANCE,
    RIVALS,
    RIVALS_BY_CROWDING;

    /** The cues before this one need no other pair. */
    static final Cue FIRST_OF_COMPANY = BEST_LINK;

    static final int COUNT = values().length;

    @SuppressWarnings("EnumOrdinal")
    int index() {
        return ordinal();
    }
}
