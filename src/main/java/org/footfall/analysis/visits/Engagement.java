package org.footfall.analysis.visits;

/** What a visitor is doing about an exhibit at one tick. */
enum Engagement {
    NONE,
    /** Trying to view it. Whoever then moves on, and never views it, may have been turned away. */
    TRYING,
    /** Dwelling on it from behind those who are taken for its viewers. Hindsight may show that this was viewing too. */
    BEHIND,
    VIEWING
}
