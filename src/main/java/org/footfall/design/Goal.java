package org.footfall.design;

/** What a design is to achieve, and the score that tells. */
enum Goal {
    LEAST_CROWDING("visits.truth.crowded_share", -1),
    EVEN_SPREAD("visits.truth.evenness", 1),
    MOST_EXHIBITS_SEEN("visits.truth.exhibits_seen", 1),
    BEST_TRACKING("tracking.idf1", 1),
    FEWEST_SCANNERS("tracking.idf1", 1);

    final String score;

    /** 1 where more is better. */
    final int sign;

    Goal(String score, int sign) {
        this.score = score;
        this.sign = sign;
    }

    boolean placesScanners() {
        return this == BEST_TRACKING || this == FEWEST_SCANNERS;
    }

    /** What is to shrink: the score itself, or what it lacks of 1, or its inverse. */
    double loss(double value) {
        return this == LEAST_CROWDING ? value : this == MOST_EXHIBITS_SEEN ? 1 / Math.max(0.01, value) : 1 - value;
    }
}
