package org.footfall.analysis.visits;

/** What a visitor is doing about an exhibit at one tick. */
enum Engagement {
    NONE,
    /** Trying to view it. Whoever then moves on, and never views it, was turned away. */
    TRYING,
    VIEWING
}
