package org.footfall.track;

/** The uncertainty of a position, in square metres. */
public record Covariance(double xx, double xy, double yy) {
    /** For tracks that come without one: 3 cm, about what a good laser tracker reaches. */
    public static final Covariance ASSUMED = new Covariance(0.03 * 0.03, 0, 0.03 * 0.03);
}
