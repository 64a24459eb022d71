package org.footfall.perception.coherence;

/** What the default model measures about a pair. */
public enum Cue {
    /** Always 1. */
    PRIOR,
    /** The mean logarithm of their distance, held between 0.6 and 4 m. */
    DISTANCE,
    /** The logarithm of their seconds together. Evidence grows with this, and not with the number of samples. */
    TIME,
    DISTANCE_BY_TIME,
    /** The sum of the same logarithms of distance at their first and at their last tick together. */
    ENDS,
    /** The mean difference of their velocities, as a share of their speed. */
    VELOCITY,
    /** The logarithm of the speed at which they drift apart or past each other. */
    DRIFT,
    /** How far apart they enter and leave, in logarithms of metres walked. */
    ENTRY_AND_EXIT,
    /** The mean logarithm of the number of others near them. The more there are, the likelier a stranger is close. */
    CROWDING,
    /** The share of the time in which one is close behind the other's cart. */
    PUSHING,
    /** The share of the time in which either is on wheels. */
    WHEELS,
    /** The probability of their likeliest common companion, from the cues above. */
    BEST_LINK,
    /** The logarithm of one plus the expected number of common companions. */
    LINKS,
    LINKS_BY_DISTANCE,
    /** For both, the probability of having a companion who is not the other's. */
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
