package org.footfall.track;

import java.util.List;
import org.footfall.math.CellList;

/** Every track at one tick. */
public record Frame(long tick, List<Track> tracks) {
    /** A cell list over the tracks, whose indices are those of {@link #tracks}. */
    public CellList index(double cell) {
        double[] x = new double[tracks.size()];
        double[] y = new double[tracks.size()];
        for (int i = 0; i < x.length; i++) {
            x[i] = tracks.get(i).x();
            y[i] = tracks.get(i).y();
        }
        CellList cells = new CellList(cell);
        cells.rebuild(x, y, x.length);
        return cells;
    }
}
