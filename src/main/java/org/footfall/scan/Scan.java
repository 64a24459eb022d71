package org.footfall.scan;

import org.apache.commons.lang3.ArrayUtils;
import org.footfall.math.Plane;
import org.jspecify.annotations.Nullable;

/**
 * One sweep, with the meaning of a ROS {@code LaserScan}. The ranges are not copied, and nobody changes them.
 *
 * @param scanner index in the rig
 * @param time seconds from the first scan of the run
 * @param beamInterval seconds from one beam to the next; the time is that of the first
 * @param firstAngle radians anticlockwise from straight ahead
 * @param step radians between beams; may be negative
 * @param odometry null for a scanner that stands where the rig says
 */
@SuppressWarnings("ArrayRecordComponent")
public record Scan(
        int scanner,
        double time,
        double beamInterval,
        double firstAngle,
        double step,
        float minRange,
        float maxRange,
        float[] ranges,
        @Nullable Odometry odometry) {
    public static final int MOST_BEAMS = 100_000;

    /** No range beyond this many metres is believed. */
    public static final float FARTHEST = 500;

    /** Stands for the range of a beam that a cover stopped. It says nothing of what lies that way. */
    public static final float COVERED = -Float.MAX_VALUE;

    /** Of a scanner that stands where the rig says. */
    public Scan(
            int scanner,
            double time,
            double beamInterval,
            double firstAngle,
            double step,
            float minRange,
            float maxRange,
            float[] ranges) {
        this(scanner, time, beamInterval, firstAngle, step, minRange, maxRange, ranges, null);
    }

    public Scan with(Odometry poses) {
        return new Scan(scanner, time, beamInterval, firstAngle, step, minRange, maxRange, ranges, poses);
    }

    /** The same sweep with other ranges. */
    public Scan with(float[] otherRanges) {
        return new Scan(scanner, time, beamInterval, firstAngle, step, minRange, maxRange, otherRanges, odometry);
    }

    public boolean isCovered(int beam) {
        return ranges[beam] == COVERED;
    }

    public boolean hasCoveredBeams() {
        return ArrayUtils.contains(ranges, COVERED);
    }

    /** The same sweep, from another scanner of a rig or on another clock. */
    public Scan from(int otherScanner, double otherTime) {
        return new Scan(otherScanner, otherTime, beamInterval, firstAngle, step, minRange, maxRange, ranges, odometry);
    }

    /** With no more precision than a recording keeps, so that a replay gives the same results. */
    public Scan asRecorded() {
        return new Scan(
                scanner,
                Math.rint(1e6 * time) / 1e6,
                (float) beamInterval,
                (float) firstAngle,
                (float) step,
                minRange,
                maxRange,
                ranges,
                odometry);
    }

    public double timeOf(int beam) {
        return time + beam * beamInterval;
    }

    public double angle(int beam) {
        return firstAngle + beam * step;
    }

    /** Zero, error codes, NaN and the infinities all mean that nothing was measured. */
    public boolean isValid(int beam) {
        float range = ranges[beam];
        return range >= minRange && range <= maxRange && range > 0;
    }

    /** Whether a scanner could have made it: its angles are radians, its ranges span some metres, and its sweep takes a second at most. */
    public boolean isPlausible() {
        return Math.abs(firstAngle) <= 2 * Plane.TURN
                && Math.abs(step) > 0
                && Math.abs(step) < 1
                && Math.abs(beamInterval) * ranges.length <= 1
                && minRange >= 0
                && minRange < maxRange;
    }
}
