package org.footfall.laser;

/** What a beam met, as one number: a body's id, {@link #NOTHING}, or a wall. */
public final class Labels {
    /** The beam gave no range. */
    public static final int NOTHING = -1;

    private Labels() {}

    /** For an index into the site's solid walls. */
    public static int ofWall(int index) {
        return -2 - index;
    }
}
