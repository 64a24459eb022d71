package org.footfall.sensor.health;

import java.util.stream.IntStream;
import org.footfall.math.Plane;
import org.footfall.scan.Gap;
import org.footfall.scan.Scan;
import org.footfall.track.Ticks;

/** Notices something right in front of a scanner, or on its window: much of what it usually sees is gone. */
final class CoverDetector {
    private static final int SECTORS = 64;
    /** An echo from fewer metres than this may be from a cover. */
    private static final float NEAR = 0.5f;
    /** The share of its usual view that a covered scanner has lost. */
    private static final double LOST = 0.5;
    /** With echoes in fewer sectors than this, one passer-by could be all that it sees. */
    private static final double LEAST_VIEW = 0.15 * SECTORS;
    /** The usual view is that of about this many seconds. */
    private static final double MEMORY = 30;

    /** For each sector, the share of the time in which it has a far echo. */
    private final double[] usual = new double[SECTORS];

    private double learned;
    private double lastTime = Double.NaN;

    boolean isCovered(Scan scan) {
        double seconds = Double.isNaN(lastTime) ? Ticks.SECONDS : Plane.clamp(scan.time() - lastTime, 0, Ticks.SECONDS);
        lastTime = scan.time();
        double view = 0;
        double blocked = 0;
        for (int sector = 0; sector < SECTORS; sector++) {
            int beam = middleOf(sector, scan);
            view += usual[sector];
            if (isBlocked(scan, beam)) {
                blocked += usual[sector];
            }
        }
        boolean covered = view < LEAST_VIEW ? scan.odometry() == null && seesNothing(scan) : blocked > LOST * view;
        if (covered || (learned < Gap.SHORTEST && facesSomethingNear(scan))) {
            return true;
        }
        learned = Math.min(MEMORY, learned + seconds);
        for (int sector = 0; sector < SECTORS; sector++) {
            usual[sector] += ((isFar(scan, middleOf(sector, scan)) ? 1 : 0) - usual[sector]) * seconds / learned;
        }
        return false;
    }

    private static int middleOf(int sector, Scan scan) {
        return (int) ((sector + 0.5) * scan.ranges().length / SECTORS);
    }

    private static boolean isFar(Scan scan, int beam) {
        return scan.isValid(beam) && scan.ranges()[beam] >= NEAR;
    }

    /** A scanner on a robot loses its echoes whenever it comes into open space. */
    private static boolean isBlocked(Scan scan, int beam) {
        return !isFar(scan, beam) && (scan.odometry() == null || scan.isValid(beam));
    }

    /** Only a range beyond the limit says that the way is open. */
    private static boolean seesNothing(Scan scan) {
        return IntStream.range(0, scan.ranges().length)
                .noneMatch(beam -> isFar(scan, beam) || scan.ranges()[beam] > scan.maxRange());
    }

    /** For a scanner that is covered from the start. One that sees all round has no front. */
    private static boolean facesSomethingNear(Scan scan) {
        int beams = scan.ranges().length;
        return beams * Math.abs(scan.step()) < 0.85 * Plane.TURN
                && IntStream.range(0, beams).anyMatch(beam -> scan.isValid(beam) && !isFar(scan, beam))
                && IntStream.range(beams / 4, beams - beams / 4)
                        .allMatch(beam -> scan.ranges()[beam] != 0 && scan.ranges()[beam] < NEAR);
    }

    /** The scan with its blocked beams marked, so that nobody takes them for open space, or the cover for a visitor. */
    static Scan masked(Scan scan) {
        float[] ranges = scan.ranges().clone();
        for (int beam = 0; beam < ranges.length; beam++) {
            ranges[beam] = isBlocked(scan, beam) ? Scan.COVERED : ranges[beam];
        }
        return scan.with(ranges);
    }
}
