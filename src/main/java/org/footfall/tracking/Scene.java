package org.footfall.tracking;

import java.util.List;

/** What is remembered of one tick: where the beams went, and the bodies that were seen well. */
record Scene(Shadows shadows, List<Outline> bodies) {
    boolean isTaken(double x, double y) {
        for (Outline body : bodies) {
            if (Math.abs(body.x() - x) < 1 && Math.abs(body.y() - y) < 1 && body.distance(x, y) < 0) {
                return true;
            }
        }
        return false;
    }
}
