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

    /** The same angle between -π and π. */
    public static double wrap(double angle) {
        return angle - TURN * Math.rint(angle / TURN);
    }
}
