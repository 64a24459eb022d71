package org.footfall.perception.tracker;

import java.util.List;
import org.footfall.math.CellList;

/** What is remembered of one tick: where the beams went, and the bodies that were seen well. */
record Scene(Shadows shadows, List<Outline> bodies, CellList cells) {
    /** That of the largest vehicle. */
    private static final double REACH = 0.7;

    Scene(Shadows shadows, List<Outline> bodies) {
        this(shadows, bodies, new CellList(2 * REACH));
        cells.rebuild(bodies, Outline::x, Outline::y);
    }

    boolean isTaken(double x, double y) {
        for (int k = cells.near(x, y, REACH) - 1; k >= 0; k--) {
            if (bodies.get(cells.found(k)).distance(x, y) < 0) {
                return true;
            }
        }
        return false;
    }
}
