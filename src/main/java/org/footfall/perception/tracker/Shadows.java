package org.footfall.perception.tracker;

import java.util.List;
import org.footfall.math.Plane;

/** Where the beams of one tick went, and so where a body can be and where it cannot. */
record Shadows(long tick, List<PosedScan> views) {
    /** An empty place has beams passing this far to either side, and ending this far beyond. */
    private static final double PASSAGE = 0.22;

    private static final double BEYOND = 0.3;

    /** Whether some scanner's beams passed through a place and close to either side of it. Dark clothes give no echo, so most need one. */
    boolean isEmpty(double x, double y) {
        for (PosedScan view : views) {
            double range = Math.max(PASSAGE, Plane.length(x - view.x, y - view.y));
            double middle = view.beamAlong(x - view.x, y - view.y);
            double half = PASSAGE * Math.abs(view.beamsPerRadian) / range;
            int beam = (int) Math.floor(middle - half);
            int echoes = 0;
            for (; beam <= middle + half && view.passes(beam, range + BEYOND); beam++) {
                echoes += view.scan.isValid(beam) ? 1 : 0;
            }
            if (beam > middle + half && echoes > half) {
                return true;
            }
        }
        return false;
    }
}
