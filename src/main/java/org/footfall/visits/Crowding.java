package org.footfall.visits;

import org.footfall.math.CellList;
import org.footfall.math.Segment;
import org.footfall.site.Walls;
import org.footfall.track.TrackTable;

/** How many bodies are close round each row of some tracks. */
public final class Crowding {
    public static final double RADIUS = 1.5;

    /** Bodies within the radius, one's own included. That is 0.7 for each square metre, where walking stops being free. */
    public static final int CROWDED = 5;

    private final byte[] counts;

    public Crowding(TrackTable tracks, Walls walls) {
        counts = new byte[tracks.size()];
        CellList cells = new CellList(RADIUS);
        for (long tick : tracks.ticks()) {
            int[] rows = tracks.rowsAt(tick);
            tracks.index(rows, cells);
            for (int row : rows) {
                int near = cells.near(tracks.x(row), tracks.y(row), RADIUS);
                int count = near;
                for (int k = walls.near(tracks.x(row), tracks.y(row)).length == 0 || near == 1 ? near : 0;
                        k < near;
                        k++) {
                    int other = rows[cells.found(k)];
                    count -= other == row || walls.inSight(new Segment(tracks.position(row), tracks.position(other)))
                            ? 0
                            : 1;
                }
                counts[row] = (byte) Math.min(Byte.MAX_VALUE, count);
            }
        }
    }

    int around(int row) {
        return counts[row];
    }

    boolean isCrowded(int row) {
        return counts[row] >= CROWDED;
    }

    /** Bodies for each square metre. */
    double density(int row) {
        return counts[row] / (Math.PI * RADIUS * RADIUS);
    }
}
