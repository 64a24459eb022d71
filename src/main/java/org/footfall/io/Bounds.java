package org.footfall.io;

/** The closed interval that a number in a file must lie in. */
public record Bounds(double least, double most) {
    public static final Bounds SHARE = new Bounds(0, 1);

    public boolean holds(double value) {
        return value >= least && value <= most;
    }

    public String complaint(String value) {
        return value + " is out of range; allowed: " + Text.number(least) + " to " + Text.number(most);
    }
}
