package org.footfall.math;

/** Plane geometry on bare numbers, for loops that must not allocate. */
public final class Plane {
    public static final double TURN = 2 * Math.PI;

    private Plane() {}

    /** Several times faster than {@link Math#hypot}, whose care about overflow no floor plan needs. */
    public static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    public static double clamp(double value, double least, double most) {
        return value < least ? least : value > most ? most : value;
    }

    /** The value, or 0 for a negative one. It takes a third of the instructions of {@link Math#max}, and no infinity. */
    public static double positive(double value) {
        return 0.5 * (value + Math.abs(value));
    }

    /** 1 when a value is under a limit, and else 0. It has no branch for the processor to guess wrong, and takes no NaN. */
    public static int under(double value, double limit) {
        return (int) (Double.doubleToRawLongBits(value - limit) >>> 63);
    }

    /** The direction of a vector to within 0.00002 radians, several times faster than {@link Math#atan2}. */
    public static double bearing(double x, double y) {
        double across = Math.abs(y);
        double along = Math.abs(x);
        double slope = Math.min(across, along) / (Math.max(across, along) + Double.MIN_NORMAL);
        double square = slope * slope;
        // The minimax polynomial of degree 9.
        double angle = slope
                * (0.9998660
                        + square * (-0.3302995 + square * (0.1801410 + square * (-0.0851330 + square * 0.0208351))));
        // Mirrored into its octant by signs, since a processor cannot guess which way people go.
        angle = Math.PI / 4 - Math.copySign(Math.PI / 4 - angle, along - across);
        return Math.copySign(Math.PI / 2 - Math.copySign(Math.PI / 2 - angle, x), y);
    }

    /** To within 1e-11, and several times faster than a sine that is right to the last bit. */
    public static double sin(double angle) {
        double halfTurns = Math.rint(angle * (1 / Math.PI));
        double x = angle - halfTurns * Math.PI;
        double x2 = x * x;
        double x4 = x2 * x2;
        // Taylor's series, grouped so that its terms need not wait for each other.
        double low = 1 - x2 * (1 / 6.0) + x4 * (1 / 120.0 - x2 * (1 / 5040.0));
        double high =
                1 / 362_880.0 - x2 * (1 / 39_916_800.0) + x4 * (1 / 6_227_020_800.0 - x2 * (1 / 1_307_674_368_000.0));
        double odd = Math.abs(halfTurns - 2 * Math.rint(halfTurns / 2));
        return (1 - 2 * odd) * x * (low + x4 * x4 * high);
    }

    public static double cos(double angle) {
        return sin(angle + Math.PI / 2);
    }

    /** The same angle between -π and π. */
    public static double wrap(double angle) {
        return angle - TURN * Math.rint(angle * (1 / TURN));
    }
}
