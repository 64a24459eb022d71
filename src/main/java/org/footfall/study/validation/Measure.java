package org.footfall.study.validation;

import java.util.function.ToDoubleFunction;

/** A number that is taken from observations. NaN means that there was nothing to measure, and fails every check. */
interface Measure {
    /** {@code real} is the real data, for measures that need both; empty when it was not given. */
    double of(ObservedRuns observed, ObservedRuns real);

    default boolean needsRealData() {
        return false;
    }

    /** The mean of something that is measured on each observation. */
    static Measure meanOf(ToDoubleFunction<ObservedRun> each) {
        return (observed, real) ->
                observed.parts().stream().mapToDouble(each).average().orElse(Double.NaN);
    }
}
