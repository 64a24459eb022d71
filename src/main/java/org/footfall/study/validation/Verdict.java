package org.footfall.study.validation;

import org.footfall.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * One check on one case.
 *
 * @param bound what it had to meet, in words
 */
public record Verdict(
        String what, @Nullable Double simulated, @Nullable Double real, String bound, Outcome outcome) {
    /** A check that needs real data is skipped without it. A measure that has a real figure and no check is shown. */
    public enum Outcome {
        PASS,
        FAIL,
        SKIPPED,
        SHOWN
    }

    static Verdict of(String what, @Nullable Double simulated, @Nullable Double real, String bound, boolean passes) {
        return new Verdict(what, simulated, real, bound, passes ? Outcome.PASS : Outcome.FAIL);
    }

    public static String figure(@Nullable Double value) {
        return value == null
                ? ""
                : value.isNaN()
                        ? "none"
                        : value == Math.rint(value)
                                ? Text.number(value)
                                : Text.format(Math.abs(value) < 10 ? "%.3f" : "%.1f", value);
    }
}
