package org.footfall.site;

import org.footfall.io.Bounds;
import org.footfall.io.Setting;

/**
 * How a type of scanner errs. Lengths are metres, and the rest are shares.
 *
 * @param sigma standard deviation of a range, near the scanner
 * @param sigmaPerMetre the part that grows with range; the two add in squares
 * @param correlation between the errors of neighbouring beams, near the scanner
 * @param bias standard deviation of one scanner's constant error
 * @param quantum the step in which ranges are reported
 * @param dropout chance that a beam returns nothing, near and head on
 * @param farDropout the further chance at the greatest range, which falls with the cube of the range
 * @param mixedPixels chance that a beam on an edge gives a range between the two surfaces
 * @param lostScans chance that a whole scan never arrives
 */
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

    static Noise read(Setting noise) {
        noise.allowKeys(
                "sigma",
                "sigma_per_metre",
                "correlation",
                "bias",
                "quantum",
                "dropout",
                "far_dropout",
                "mixed_pixels",
                "lost_scans");
        return new Noise(
                noise.get("sigma").number(Bounds.SHARE, 0.01),
                noise.get("sigma_per_metre").number(new Bounds(0, 0.1), 0.001),
                noise.get("correlation").number(new Bounds(0, 0.99), 0),
                noise.get("bias").number(Bounds.SHARE, 0.01),
                noise.get("quantum").number(Bounds.SHARE, 0.001),
                noise.get("dropout").number(Bounds.SHARE, 0.002),
                noise.get("far_dropout").number(Bounds.SHARE, 0.05),
                noise.get("mixed_pixels").number(Bounds.SHARE, 0.2),
                noise.get("lost_scans").number(Bounds.SHARE, 0.001));
    }
}
