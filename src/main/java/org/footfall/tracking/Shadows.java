package org.footfall.tracking;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;

/** Says whether a place was in view at one tick, and so whether a body that was not seen there can still be there. */
record Shadows(Rig rig, List<Scan> scans) {
    private static final double BEYOND = 0.25;
    private static final double HALF_WIDTH = 0.1;

    /** Whether some scanner's beams passed right through it, over a body's width. */
    boolean isEmpty(double x, double y) {
        return scans.stream().anyMatch(scan -> seesThrough(rig.scanners().get(scan.scanner()), scan, x, y));
    }

    private static boolean seesThrough(Scanner scanner, Scan scan, double x, double y) {
        double distance = scanner.at().distance(x, y);
        double bearing = FastMath.atan2(y - scanner.at().y(), x - scanner.at().x()) - scanner.heading();
        double middle = scan.angle(scan.ranges().length / 2);
        double beam = (middle + Plane.wrap((scanner.upsideDown() ? -bearing : bearing) - middle) - scan.firstAngle())
                / scan.step();
        double half = HALF_WIDTH / Math.max(distance, HALF_WIDTH) / Math.abs(scan.step());
        if (beam - half < 0 || beam + half > scan.ranges().length - 1 || distance + BEYOND > scan.maxRange()) {
            return false;
        }
        return IntStream.rangeClosed((int) (beam - half), (int) Math.ceil(beam + half))
                .allMatch(each -> !scan.isValid(each) || scan.ranges()[each] > distance + BEYOND);
    }
}
