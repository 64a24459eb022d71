package org.footfall.analysis.visits;

import org.footfall.math.CellList;
import org.footfall.math.Segment;
import org.footfall.site.Walls;
import org.footfall.track.Frame;
import org.footfall.track.Track;

/** How many bodies are close round each. */
final class Crowding {
    private static final double RADIUS = 1.5;

    /** Bodies within the radius, one's own included. That is 0.7 for each square metre, where walking stops being free. */
    private static final int CROWDED = 5;

    private Crowding() {}

    /** For each track of a frame, the bodies within the radius that are not behind a wall, its own included. */
    static int[] around(Frame frame, Walls walls) {
        CellList cells = frame.index(RADIUS);
        int[] counts = new int[frame.tracks().size()];
        for (int own = 0; own < counts.length; own++) {
            Track track = frame.tracks().get(own);
            int near = cells.near(track.x(), track.y(), RADIUS);
            counts[own] = near;
            if (near > 1 && walls.near(track.x(), track.y()).length > 0) {
                for (int k = 0; k < near; k++) {
                    Track other = frame.tracks().get(cells.found(k));
                    if (cells.found(k) != own
                            && !walls.inSight(new Segment(track.x(), track.y(), other.x(), other.y()))) {
                        counts[own]--;
                    }
                }
            }
        }
        return counts;
    }

    static boolean isCrowded(int around) {
        return around >= CROWDED;
    }

    /** Bodies for each square metre. */
    static double density(int around) {
        return around / (Math.PI * RADIUS * RADIUS);
    }
}
