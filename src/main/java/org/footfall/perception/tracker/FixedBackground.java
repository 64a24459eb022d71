package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.scan.Scan;
import org.footfall.site.Scanner;

/**
 * The background of a scanner that stands still, learned from its scans alone and kept by angle. Each direction
 * remembers a few still surfaces, since a beam on an edge flickers between them. A reading is foreground when it
 * matches none of them and lies before the farthest, or the direction is open space.
 */
final class FixedBackground implements Background {
    private static final int SURFACES = 3;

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

    private static final double WIDEST_PAIR = 1.2;
    private static final int SAMPLES = 100;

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

    /** For each surface, the tick at which it was first seen. */
    private final long[] since;

    private final Vacated vacated;
    private Scanner scanner;
    private long tick;

    /** {@code vacated} hears of each surface that is gone after it had stood for a while. */
    FixedBackground(PosedScan view, Vacated vacated) {
        this.vacated = vacated;
        scanner = view.scanner;
        Scan first = view.scan;
        perRadian = 1 / Math.max(Math.abs(first.step()), Plane.TURN / Scan.MOST_BEAMS);
        firstAngle = Math.min(first.angle(0), first.angle(first.ranges().length - 1));
        bins = (int) Math.round(Plane.TURN * perRadian);
        surface = new float[bins * SURFACES];
        seenThrough = new short[bins * SURFACES];
        since = new long[bins * SURFACES];
        observed = new boolean[bins];
        candidate = new float[bins];
        candidateSince = new long[bins];
        candidateSightings = new int[bins];
    }

    private int bin(Scan scan, int beam) {
        return bin(scan.angle(beam));
    }

    private int bin(double angle) {
        int bin = (int) Math.floor((angle - firstAngle) * perRadian + 0.5);
        return bin >= 0 && bin < bins ? bin : Math.floorMod(bin, bins);
    }

    /** Where a range in a direction ends on the floor. */
    private Point point(double bin, double range) {
        double direction = scanner.direction(firstAngle + bin / perRadian);
        return scanner.at().plus(range * Plane.cos(direction), range * Plane.sin(direction));
    }

    @Override
    public void subtract(PosedScan view, long now, Cloud foreground) {
        tick = now;
        Scan scan = view.scan;
        for (int beam = 0; beam < scan.ranges().length; beam++) {
            int bin = bin(scan, beam);
            if (scan.ranges()[beam] < NEAREST && scan.isValid(beam)) {
                continue;
            }
            if (scan.isCovered(beam)) {
                candidate[bin] = 0;
                Arrays.fill(since, bin * SURFACES, (bin + 1) * SURFACES, tick);
                continue;
            }
            if (!scan.isValid(beam)) {
                seeThrough(bin, Float.POSITIVE_INFINITY, 1);
            } else if (isForeground(bin, scan.ranges()[beam]) && !Background.isMixedPixel(scan, beam)) {
                foreground.add(scanner, scan, beam, clearance(bin, scan.ranges()[beam]));
            }
            observed[bin] = true;
        }
    }

    @Override
    public boolean reaches(PosedScan view, double x, double y) {
        int beam = view.beamToward(x, y);
        float farthest = beam < 0 ? 0 : farthest(bin(view.scan, beam));
        return beam >= 0 && Plane.length(x - view.x, y - view.y) < (farthest > 0 ? farthest : view.scan.maxRange());
    }

    @Override
    public boolean isNear(PosedScan view, double x, double y, double distance, long now) {
        double range = Math.max(distance, Plane.length(x - view.x, y - view.y));
        int middle = bin(view.scan.firstAngle() + view.scan.step() * view.beamAlong(x - view.x, y - view.y));
        int half = (int) (distance / range * perRadian);
        for (int slot = (middle - half) * SURFACES; slot < (middle + half + 1) * SURFACES; slot++) {
            int at = Math.floorMod(slot, surface.length);
            if (surface[at] > 0
                    && now - since[at] > TICKS_TO_SETTLE
                    && point(Math.floorDiv(slot, SURFACES), surface[at]).distance(x, y) < distance) {
                return true;
            }
        }
        return false;
    }

    @Override
    public List<PosedScan> references(PosedScan view) {
        float[] farthest = new float[bins];
        for (int bin = 0; bin < bins; bin++) {
            farthest[bin] = farthest(bin);
        }
        return List.of(new PosedScan(
                scanner, new Scan(0, 0, 0, firstAngle, 1 / perRadian, 0, Scan.FARTHEST, farthest), false));
    }

    @Override
    public List<Point> possibleBodies() {
        List<Point> middles = new ArrayList<>();
        int first = -1;
        float before = Scan.FARTHEST;
        for (int bin = 0; bin < bins; bin++) {
            float range = farthest(bin) > 0 ? farthest(bin) : Scan.FARTHEST;
            double width = (bin - first) * before / perRadian;
            if (range > before + GLIMPSE && first >= 0 && bin - first > 1 && width < WIDEST_PAIR) {
                middles.add(point((first + bin - 1) / 2.0, farthest((first + bin - 1) / 2)));
            }
            first = range < before - GLIMPSE ? bin : range > before + GLIMPSE ? -1 : first;
            before = range;
        }
        return middles;
    }

    @Override
    public void absorb(Scan scan, int beam) {
        remember(bin(scan, beam), scan.ranges()[beam]);
    }

    /** 0 for open space. */
    private float farthest(int bin) {
        return seeThrough(bin, 0, 0);
    }

    /** Among some of a scan's beams that should meet a surface, the share that go beyond it. Nobody can cause that. */
    double shareBeyond(Scan scan) {
        int known = 1;
        int beyond = 0;
        for (int beam = 0; beam < scan.ranges().length; beam += 1 + scan.ranges().length / SAMPLES) {
            float farthest = farthest(bin(scan, beam));
            if (farthest > 0 && !scan.isCovered(beam)) {
                known++;
                beyond += !scan.isValid(beam) || scan.ranges()[beam] > farthest + TOLERANCE ? 1 : 0;
            }
        }
        return (double) beyond / known;
    }

    /** The same surfaces on the floor, by their angles from another pose of the scanner. */
    FixedBackground seenFrom(PosedScan view) {
        FixedBackground moved = new FixedBackground(view, vacated);
        for (int slot = 0; slot < surface.length; slot++) {
            int bin = slot / SURFACES;
            for (double part = -0.25; part < 0.5 && observed[bin]; part += 0.5) {
                Point at = point(bin + part, surface[slot] > 0 ? surface[slot] : Scan.FARTHEST);
                int to = moved.bin(
                        view.scan.firstAngle() + view.scan.step() * view.beamAlong(at.x() - view.x, at.y() - view.y));
                float range = (float) at.distance(view.x, view.y);
                moved.observed[to] |= surface[slot] > 0 || farthest(bin) == 0;
                if (surface[slot] > 0 && moved.match(to, range, TOLERANCE) < 0) {
                    moved.since[moved.remember(to, range)] = since[slot];
                }
            }
        }
        return moved;
    }

    @Override
    public void interrupt() {
        Arrays.fill(candidate, 0);
        Arrays.fill(since, tick);
    }

    /** How far a range is from the nearest known surface in its direction; infinite against open space. */
    private float clearance(int bin, float range) {
        float least = Float.POSITIVE_INFINITY;
        for (int slot = bin * SURFACES; slot < (bin + 1) * SURFACES; slot++) {
            least = surface[slot] > 0 ? Math.min(least, Math.abs(surface[slot] - range)) : least;
        }
        return least;
    }

    @Override
    public void glimpse(PosedScan view, Scan scan, Cloud foreground) {
        float[] others = view.scan.ranges();
        float[] ranges = scan.ranges();
        for (int beam = 0; beam < ranges.length; beam++) {
            if (!(Math.abs(ranges[beam] - others[beam]) < GLIMPSE) && isBefore(scan, beam)) {
                foreground.add(scanner, scan, beam, clearance(bin(scan, beam), ranges[beam]));
            }
        }
    }

    private boolean isBefore(Scan scan, int beam) {
        float range = scan.ranges()[beam];
        if (!Background.isEcho(scan, beam)) {
            return false;
        }
        int bin = bin(scan, beam);
        float farthest = farthest(bin);
        float tolerance = TOLERANCE + TOLERANCE_PER_METRE * range;
        return (farthest == 0 || range < farthest)
                && match(bin, range, tolerance) < 0
                && isClearBeside(bin, range, tolerance);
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
                if (seenThrough[slot] > SEEN_THROUGH) {
                    forget(bin, slot, range);
                }
            }
        }
        return farthest;
    }

    private void forget(int bin, int slot, float beyond) {
        if (tick - since[slot] > TICKS_TO_SETTLE && beyond > surface[slot] + GLIMPSE) {
            vacated.add(new Vacated.Surface(point(bin, surface[slot] + Births.DEPTH), since[slot], tick));
        }
        surface[slot] = 0;
    }

    private int match(int bin, float range, float tolerance) {
        for (int slot = bin * SURFACES; slot < (bin + 1) * SURFACES; slot++) {
            if (surface[slot] > 0 && Math.abs(surface[slot] - range) <= tolerance) {
                return slot;
            }
        }
        return -1;
    }

    /** Gives the slot. */
    private int remember(int bin, float range) {
        int weakest = bin * SURFACES;
        for (int slot = weakest + 1; slot < (bin + 1) * SURFACES && surface[weakest] > 0; slot++) {
            weakest = surface[slot] == 0 || seenThrough[slot] > seenThrough[weakest] ? slot : weakest;
        }
        surface[weakest] = range;
        seenThrough[weakest] = 0;
        since[weakest] = tick;
        return weakest;
    }

    @Override
    public void note(Scan scan, int beam, long now, boolean spared) {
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
