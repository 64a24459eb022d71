package org.footfall.perception.tracker;

import java.util.Arrays;
import org.footfall.math.Plane;
import org.footfall.scan.Scan;
import org.footfall.site.Scanner;

/**
 * What one scanner sees when nobody is in the way, learned from its scans alone and kept by angle. Each direction
 * remembers a few still surfaces, since a beam on an edge flickers between them. A reading is foreground when it
 * matches none of them and lies before the farthest, or the direction is open space.
 */
final class Background {
    private static final int SURFACES = 3;

    /** A nearer echo comes from the scanner's own window or mount. */
    private static final float NEAREST = 0.2f;

    private static final float TOLERANCE = 0.08f;
    private static final float TOLERANCE_PER_METRE = 0.004f;

    /** A surface is forgotten after this many scans that passed through it. No echo is weaker evidence than a far one. */
    private static final int SEEN_THROUGH = 100;

    private static final int FAR_ECHO = 6;

    /** A reading that no track explains becomes a surface when it has stayed this long. */
    private static final int TICKS_TO_SETTLE = 25;

    private static final int SIGHTINGS_TO_SETTLE = 4;

    /** A range that differs by this much from another scan's shows something else. */
    private static final float GLIMPSE = 0.25f;

    private final double firstAngle;
    private final double perRadian;
    private final int bins;

    /** 0 is an empty slot. */
    private final float[] surface;

    private final short[] seenThrough;
    private final boolean[] observed;
    private final float[] candidate;
    private final long[] candidateSince;
    private final int[] candidateSightings;

    Background(Scan first) {
        perRadian = 1 / Math.max(Math.abs(first.step()), Plane.TURN / Scan.MOST_BEAMS);
        firstAngle = Math.min(first.angle(0), first.angle(first.ranges().length - 1));
        bins = (int) Math.round(Plane.TURN * perRadian);
        surface = new float[bins * SURFACES];
        seenThrough = new short[bins * SURFACES];
        observed = new boolean[bins];
        candidate = new float[bins];
        candidateSince = new long[bins];
        candidateSightings = new int[bins];
    }

    private int bin(Scan scan, int beam) {
        int bin = (int) Math.floor((scan.angle(beam) - firstAngle) * perRadian + 0.5);
        return bin >= 0 && bin < bins ? bin : Math.floorMod(bin, bins);
    }

    /** Learns from a scan, and adds its foreground to a cloud. */
    void subtract(Scanner scanner, Scan scan, Cloud foreground) {
        for (int beam = 0; beam < scan.ranges().length; beam++) {
            int bin = bin(scan, beam);
            if (scan.ranges()[beam] < NEAREST && scan.isValid(beam)) {
                continue;
            }
            if (scan.isCovered(beam)) {
                candidate[bin] = 0;
                continue;
            }
            if (!scan.isValid(beam)) {
                seeThrough(bin, Float.POSITIVE_INFINITY, 1);
            } else if (isForeground(bin, scan.ranges()[beam]) && !isMixedPixel(scan, beam)) {
                foreground.add(scanner, scan, beam, clearance(bin, scan.ranges()[beam]));
            }
            observed[bin] = true;
        }
    }

    /** Whether a scanner sees a place when nobody is in the way. */
    boolean reaches(Shadows.View view, double x, double y) {
        int beam = view.beamToward(x, y);
        float farthest = beam < 0 ? 0 : seeThrough(bin(view.scan, beam), 0, 0);
        return beam >= 0 && Plane.length(x - view.x, y - view.y) < (farthest > 0 ? farthest : view.scan.maxRange());
    }

    /** After an outage nobody knows whether a reading stayed all the while. */
    void forgetCandidates() {
        Arrays.fill(candidate, 0);
    }

    /** How far a range is from the nearest known surface in its direction; infinite against open space. */
    private float clearance(int bin, float range) {
        float least = Float.POSITIVE_INFINITY;
        for (int slot = bin * SURFACES; slot < (bin + 1) * SURFACES; slot++) {
            least = surface[slot] > 0 ? Math.min(least, Math.abs(surface[slot] - range)) : least;
        }
        return least;
    }

    /** Adds the foreground that one scan has and another lacks. Nothing is learned from it. */
    void glimpse(Scanner scanner, Scan scan, float[] others, Cloud foreground) {
        float[] ranges = scan.ranges();
        for (int beam = 0; beam < ranges.length; beam++) {
            if (!(Math.abs(ranges[beam] - others[beam]) < GLIMPSE) && isBefore(scan, beam)) {
                foreground.add(scanner, scan, beam, clearance(bin(scan, beam), ranges[beam]));
            }
        }
    }

    private boolean isBefore(Scan scan, int beam) {
        float range = scan.ranges()[beam];
        if (!scan.isValid(beam) || range < NEAREST || isMixedPixel(scan, beam)) {
            return false;
        }
        int bin = bin(scan, beam);
        float farthest = seeThrough(bin, 0, 0);
        float tolerance = TOLERANCE + TOLERANCE_PER_METRE * range;
        return (farthest == 0 || range < farthest)
                && match(bin, range, tolerance) < 0
                && isClearBeside(bin, range, tolerance);
    }

    /** A range that lies well between those of its two neighbours is a blend of them. */
    private static boolean isMixedPixel(Scan scan, int beam) {
        float[] ranges = scan.ranges();
        if (beam == 0 || beam == ranges.length - 1) {
            return false;
        }
        float rise = ranges[beam] - ranges[beam - 1];
        float next = ranges[beam + 1] - ranges[beam];
        return rise * next > 0
                && Math.min(Math.abs(rise), Math.abs(next)) > 0.04
                && Math.abs(rise + next) > 0.3
                && scan.isValid(beam - 1)
                && scan.isValid(beam + 1);
    }

    private boolean isForeground(int bin, float range) {
        float tolerance = TOLERANCE + TOLERANCE_PER_METRE * range;
        float farthest = seeThrough(bin, range - tolerance, FAR_ECHO);
        int slot = match(bin, range, tolerance);
        if (slot >= 0) {
            surface[slot] += 0.02f * (range - surface[slot]);
            seenThrough[slot] = 0;
            return false;
        }
        if (!observed[bin] || (farthest > 0 && range > farthest)) {
            remember(bin, range);
            return false;
        }
        return isClearBeside(bin, range, tolerance);
    }

    /** An edge, or a scanner that trembles, moves a surface into the next beam. */
    private boolean isClearBeside(int bin, float range, float tolerance) {
        return match(bin + 1 == bins ? 0 : bin + 1, range, tolerance) < 0
                && match((bin == 0 ? bins : bin) - 1, range, tolerance) < 0;
    }

    /** Counts against the surfaces nearer than a range, and gives the farthest of all, or 0. */
    private float seeThrough(int bin, float range, int weight) {
        float farthest = 0;
        for (int slot = bin * SURFACES; slot < (bin + 1) * SURFACES; slot++) {
            float known = surface[slot];
            farthest = known > farthest ? known : farthest;
            if (known > 0 && known < range) {
                seenThrough[slot] = (short) (seenThrough[slot] + weight);
                surface[slot] = seenThrough[slot] > SEEN_THROUGH ? 0 : known;
            }
        }
        return farthest;
    }

    private int match(int bin, float range, float tolerance) {
        for (int slot = bin * SURFACES; slot < (bin + 1) * SURFACES; slot++) {
            if (surface[slot] > 0 && Math.abs(surface[slot] - range) <= tolerance) {
                return slot;
            }
        }
        return -1;
    }

    private void remember(int bin, float range) {
        int weakest = bin * SURFACES;
        for (int slot = weakest + 1; slot < (bin + 1) * SURFACES && surface[weakest] > 0; slot++) {
            weakest = surface[slot] == 0 || seenThrough[slot] > seenThrough[weakest] ? slot : weakest;
        }
        surface[weakest] = range;
        seenThrough[weakest] = 0;
    }

    /** Notes a foreground beam. One that stays is learned, unless it is {@code spared} as somebody who may be standing. */
    void note(Scan scan, int beam, long tick, boolean spared) {
        int bin = bin(scan, beam);
        float range = scan.ranges()[beam];
        if (spared
                || Math.abs(range - candidate[bin]) > TOLERANCE
                || tick - candidateSince[bin] > 4 * TICKS_TO_SETTLE) {
            candidate[bin] = range;
            candidateSince[bin] = tick;
            candidateSightings[bin] = 0;
        }
        if (++candidateSightings[bin] >= SIGHTINGS_TO_SETTLE && tick - candidateSince[bin] >= TICKS_TO_SETTLE) {
            remember(bin, range);
            candidate[bin] = 0;
        }
    }
}
