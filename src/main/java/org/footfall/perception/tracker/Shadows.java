package org.footfall.perception.tracker;

import java.util.List;
import org.footfall.math.Plane;
import org.footfall.scan.Scan;
import org.footfall.site.Scanner;

/** Where the beams of one tick went, and so where a body can be and where it cannot. */
record Shadows(long tick, List<View> views) {
    /** An empty place has beams passing this far to either side, and ending this far beyond. */
    private static final double PASSAGE = 0.22;

    private static final double BEYOND = 0.3;

    /** One scanner's scan, with what is asked of it thousands of times worked out once. */
    static final class View {
        final Scan scan;
        final double x;
        final double y;

        /** Whether it sees legs. */
        final boolean low;

        /** Negative when beams are numbered clockwise on the floor. */
        final double beamsPerRadian;

        private final int middle;
        private final double middleX;
        private final double middleY;

        View(Scanner scanner, Scan scan, boolean low) {
            this.scan = scan;
            this.low = low;
            x = scanner.at().x();
            y = scanner.at().y();
            beamsPerRadian = (scanner.upsideDown() ? -1 : 1) / scan.step();
            middle = scan.ranges().length / 2;
            middleX = Plane.cos(scanner.direction(scan.angle(middle)));
            middleY = Plane.sin(scanner.direction(scan.angle(middle)));
        }

        /** Which beam, with its fraction, points along an offset from the scanner. */
        double beamAlong(double dx, double dy) {
            return middle + beamsPerRadian * Plane.bearing(dx * middleX + dy * middleY, dy * middleX - dx * middleY);
        }

        /** The beam that points at a place; -1 if none does. */
        int beamToward(double toX, double toY) {
            long beam = Math.round(beamAlong(toX - x, toY - y));
            return beam >= 0 && beam < scan.ranges().length ? (int) beam : -1;
        }

        boolean isCoveredToward(double toX, double toY) {
            int beam = beamToward(toX, toY);
            return beam >= 0 && scan.isCovered(beam);
        }

        boolean passes(int beam, double distance) {
            return beam >= 0
                    && beam < scan.ranges().length
                    && (scan.isValid(beam)
                            ? scan.ranges()[beam] > distance
                            : distance < scan.maxRange() && !scan.isCovered(beam));
        }
    }

    /** Whether some scanner's beams passed through a place and close to either side of it. Dark clothes give no echo, so most need one. */
    boolean isEmpty(double x, double y) {
        for (View view : views) {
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
