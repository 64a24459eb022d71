package org.footfall.site;

import static org.footfall.io.Values.number;

import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Values;

/** How a type of scanner errs. The keys below say what each part means. */
public record Noise(
        double sigma,
        double sigmaPerMetre,
        double correlation,
        double bias,
        double quantum,
        double dropout,
        double farDropout,
        double mixedPixels,
        double lostScans) {
    public static final Noise NONE = new Noise(0, 0, 0, 0, 0, 0, 0, 0, 0);

    static final Section KEYS = Section.of("Noise", "How the simulated measurements of a type of scanner err.");
    private static final Key<Double> SIGMA =
            KEYS.optional("sigma", number(0, 1, "m"), 0.01, "The standard deviation of a range, near the scanner.");
    private static final Key<Double> SIGMA_PER_METRE = KEYS.optional(
            "sigma_per_metre",
            number(0, 0.1, "m for each m"),
            0.001,
            "The part of the standard deviation that grows with the range. The two parts add in squares.");
    private static final Key<Double> CORRELATION = KEYS.optional(
            "correlation",
            number(0, 0.99),
            0,
            "The correlation between the errors of neighbouring beams. It applies to the part that `sigma` "
                    + "gives.");
    private static final Key<Double> BIAS = KEYS.optional(
            "bias",
            number(0, 1, "m"),
            0.01,
            "The standard deviation of the constant error that each scanner adds to all of its ranges.");
    private static final Key<Double> QUANTUM =
            KEYS.optional("quantum", number(0, 1, "m"), 0.001, "The step in which ranges are reported.");
    private static final Key<Double> DROPOUT = KEYS.optional(
            "dropout",
            Values.SHARE,
            0.002,
            "The chance that a beam returns nothing from a near surface that it meets head on.");
    private static final Key<Double> FAR_DROPOUT = KEYS.optional(
            "far_dropout",
            Values.SHARE,
            0.05,
            "The further chance that a beam returns nothing at `max_range`. It shrinks with the cube of the "
                    + "range. Dark clothes multiply the chance of a dropout by 5, and an incidence beyond 75° multiplies "
                    + "it by 8. Both factors are assumed.");
    private static final Key<Double> MIXED_PIXELS = KEYS.optional(
            "mixed_pixels",
            Values.SHARE,
            0.2,
            "The chance that a beam on an edge gives a range between the two surfaces.");
    private static final Key<Double> LOST_SCANS =
            KEYS.optional("lost_scans", Values.SHARE, 0.001, "The chance that a whole scan never arrives.");

    static Noise read(Setting noise) {
        KEYS.read(noise);
        return new Noise(
                noise.read(SIGMA),
                noise.read(SIGMA_PER_METRE),
                noise.read(CORRELATION),
                noise.read(BIAS),
                noise.read(QUANTUM),
                noise.read(DROPOUT),
                noise.read(FAR_DROPOUT),
                noise.read(MIXED_PIXELS),
                noise.read(LOST_SCANS));
    }
}
