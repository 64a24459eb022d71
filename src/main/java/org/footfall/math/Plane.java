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
        double along = Math.abs(x) + Double.MIN_NORMAL;
        // The slope from the first quadrant's diagonal, and the minimax polynomial of degree 9 for its angle.
        double slope = (across - along) / (across + along);
        double square = slope * slope;
        double angle = slope
                * (0.9998660
                        + square * (-0.3302995 + square * (0.1801410 + square * (-0.0851330 + square * 0.0208351))));
        // Mirrored into its quadrant by signs, since a processor cannot guess which way people go.
        return Math.copySign(Math.PI / 2 - Math.copySign(Math.PI / 4 - angle, x), y);
    }

    /** To within 2e-11, and several times faster than a sine that is right to the last bit. */
    public static double sin(double angle) {
        return cos(angle - Math.PI / 2);
    }

    public static double cos(double angle) {
        double turns = angle * (1 / TURN);
        double x = 0.25 - Math.abs(turns - Math.rint(turns));
        double x2 = x * x;
        double x4 = x2 * x2;
        // A polynomial fitted to the sine of x turns, grouped so that its terms need not wait for each other.
        return x
                * (6.283185306485783
                        - 41.34170192921961 * x2
                        + x4
                                * (81.60520938151292
                                        - 76.70366601463483 * x2
                                        + x4 * (41.99996081497368 - 14.336855870820601 * x2)));
    }

    /** The same angle between -π and π. */
    public static double wrap(double angle) {
        return angle - TURN * Math.rint(angle * (1 / TURN));
    }
}
