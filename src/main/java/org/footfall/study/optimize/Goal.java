package org.footfall.study.optimize;

import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;
import org.footfall.analysis.visits.VisitFigures;

/** What a design is to achieve, and the score that tells. */
enum Goal {
    LEAST_CROWDING("visits.truth.crowded_seconds", -1),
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

    /** What one exhibit adds to a run's score: crowded seconds, seconds of viewing, or stops for each visit. */
    double partOf(String exhibit, ToDoubleFunction<String> scores) {
        ToDoubleFunction<String> own = name -> scores.applyAsDouble("visits.truth.exhibits." + exhibit + "." + name);
        return this == MOST_EXHIBITS_SEEN
                ? own.applyAsDouble("seen_share")
                : own.applyAsDouble("stopped")
                        * own.applyAsDouble("holding_time")
                        * (this == LEAST_CROWDING ? own.applyAsDouble("crowding") : 1);
    }

    /** What is to shrink, from the exhibits' parts. */
    double loss(double[] parts) {
        return this == LEAST_CROWDING
                ? StatUtils.sum(parts)
                : this == EVEN_SPREAD
                        ? 1 - Objects.requireNonNullElse(VisitFigures.evennessOf(parts), 0.0)
                        : 1 / (StatUtils.sum(parts) + 1e-9);
    }
}
