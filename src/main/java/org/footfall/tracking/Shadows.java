package org.footfall.tracking;

import java.util.List;
import org.footfall.math.Plane;
import org.footfall.scan.Scan;
import org.footfall.site.Scanner;

/** Where the beams of one tick went, and so where a body can be and where it cannot. */
record Shadows(long tick, List<View> views) {
    /** An empty place has beams passing this far to either side, and ending this far beyond. */
    private static final double PASSAGE = 0.22;

    private static final double BEYOND = 0.3;

    /** One scanner's scan. {@code low} says that it sees legs. */
    record View(Scanner scanner, Scan scan, boolean low) {
        /** Which beam, with its fraction, points at a place. */
        double beamTo(double x, double y) {
            double bearing =
                    Plane.bearing(x - scanner.at().x(), y - scanner.at().y()) - scanner.heading();
            double middle = scan.angle(scan.ranges().length / 2);
            double angle = middle + Plane.wrap((scanner.upsideDown() ? -bearing : bearing) - middle);
            return (angle - scan.firstAngle()) / scan.step();
        }

        /** 1 when beams are numbered anticlockwise on the floor, and else -1. */
        double sense() {
            return Math.signum(scan.step()) * (scanner.upsideDown() ? -1 : 1);
        }

        boolean passes(int beam, double distance) {
            return beam >= 0
                    && beam < scan.ranges().length
                    && (scan.isValid(beam) ? scan.ranges()[beam] > distance : distance < scan.maxRange());
        }
    }

    /** Whether some scanner's beams passed through a place and close to either side of it. Dark clothes give no echo, so most need one. */
    boolean isEmpty(double x, double y) {
        for (View view : views) {
            double range = Math.max(PASSAGE, view.scanner.at().distance(x, y));
            double middle = view.beamTo(x, y);
            double half = PASSAGE / range / Math.abs(view.scan.step());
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
