package org.footfall.simulation.laser;

/** What a beam ends on, as one number: a body's id, which is 1 or more, {@link #MIXED}, {@link #NOTHING}, or a wall. */
public final class Labels {
    /** A mixed pixel: its range lies between two surfaces, and on neither. */
    public static final int MIXED = 0;

    /** The beam gave no range. */
    public static final int NOTHING = -1;

    private Labels() {}

    /** For an index into the site's solid walls. */
    public static int ofWall(int index) {
        return -2 - index;
    }
}
