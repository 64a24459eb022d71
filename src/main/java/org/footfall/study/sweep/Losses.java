package org.footfall.study.sweep;

import java.util.List;
import org.footfall.io.Text;
import org.footfall.math.Estimate;

/**
 * What each stage loses of a score that is 1 at best. What is lost on the true tracks is classification's, and the rest
 * is tracking's.
 *
 * @param excess classification's loss less tracking's, run by run
 */
record Losses(double classification, double tracking, Estimate excess) {
    /** Over the runs that have both the score and its {@code ideal}, which is the same on the true tracks. */
    static Losses of(Results results, String score, String ideal, List<Variant> variants) {
        Results.Measure tracking =
                (variant, seed) -> results.value(ideal, variant, seed) - results.value(score, variant, seed);
        Results.Measure classification = (variant, seed) ->
                Double.isNaN(tracking.of(variant, seed)) ? Double.NaN : 1 - results.value(ideal, variant, seed);
        return new Losses(
                results.of(classification, variants).mean(),
                results.of(tracking, variants).mean(),
                results.of((variant, seed) -> classification.of(variant, seed) - tracking.of(variant, seed), variants));
    }

    /** Names the stage that lost more, if the interval can tell. */
    String blame() {
        if (excess.low() > 0) {
            return "Classification is to blame.";
        }
        return excess.high() < 0
                ? "Tracking is to blame."
                : "The runs cannot tell which lost more, so neither is blamed.";
    }

    @Override
    public String toString() {
        return "Classification lost " + Text.number(classification) + " and tracking " + Text.number(tracking)
                + (excess.count() < 2
                        ? ""
                        : ", a difference of " + Text.number(Math.abs(excess.mean())) + " +/- "
                                + Text.number(excess.margin()))
                + ".";
    }
}
