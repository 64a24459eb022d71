package org.footfall.perception.tracker;

import com.carrotsearch.hppc.IntDoubleHashMap;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** An unbroken stretch of sightings of one target. Who it was is decided later, by the {@link Linker}. */
final class Tracklet {
    /** After this many ticks without a sighting, the next may be of somebody else. */
    static final int LONGEST_BREAK = 3;

    /** The velocity at its start comes from this many sightings. */
    private static final int LEAD = 12;

    final Hypothesis target;
    final long first;

    /** Those that are not yet published. */
    final ArrayDeque<Fix> fixes = new ArrayDeque<>();

    /** Given by the linker, which keeps under it the {@link Bridge#exposure} of the way from here to each other one. */
    int number;

    final IntDoubleHashMap exposures = new IntDoubleHashMap();

    /** What follows it: itself if it is clutter, and null if nothing does. */
    @Nullable
    Tracklet next;

    /** Whether its start, and its end, are beyond change. */
    boolean startSettled;

    boolean endSettled;

    /** The vehicle of which its target turned out to be a part. */
    @Nullable
    Hypothesis whole;

    private Motion start;
    private Motion end;
    private long last;
    private int count;
    private int ticksHeld;
    private double clarity;

    Tracklet(Hypothesis target, Fix fix) {
        this.target = target;
        first = fix.tick();
        last = first;
        start = Motion.firstSeen(fix);
        end = start;
        add(fix);
    }

    void add(Fix fix) {
        for (; last < fix.tick(); last++) {
            end = end.predict();
        }
        end = end.update(fix);
        fixes.add(fix);
        next = null;
        clarity += fix.clarity();
        ticksHeld = fix.clarity() > 0 ? 0 : ticksHeld + 1;
        if (++count <= LEAD && !startSettled) {
            start = Motion.smooth(Motion.firstSeen(fixes.getFirst()), first, last, fixes)
                    .get(0);
        }
    }

    /** Whether a sighting is too late for any link, so that its target can only have stood out of sight. */
    boolean stoodUntil(Fix fix) {
        return fix.tick() - last > Bridge.LONGEST_GAP;
    }

    /** Stays where it is, up to a tick. */
    void hold(long until) {
        Motion place = end;
        while (last < until) {
            add(Fix.inferred(last + 1, place.x(), place.y()));
        }
    }

    /** Its target was a part of a vehicle, which has its own sightings from a tick on. */
    void becomePart(Hypothesis vehicle, long from) {
        whole = vehicle;
        while (fixes.size() > 1 && fixes.getLast().tick() >= from) {
            clarity -= fixes.removeLast().clarity();
        }
        if (!fixes.isEmpty()) {
            last = fixes.getLast().tick();
            long since = fixes.getFirst().tick();
            end = Motion.filter(Motion.firstSeen(fixes.getFirst()), since, last, fixes)
                    .get((int) (last - since));
        }
    }

    /** A sighting at a place that was left afterwards is as good as a full view, and any other is none. */
    void noteTrail(Fix fix, boolean taken) {
        clarity += (taken ? 0 : 1) - fix.clarity();
    }

    boolean isScenery() {
        return target.isScenery() || (whole != null && whole.isScenery());
    }

    int ticksHeld() {
        return ticksHeld;
    }

    long last() {
        return last;
    }

    Motion start() {
        return start;
    }

    Motion end() {
        return end;
    }

    /** As a number of full views. */
    double clarity() {
        return clarity;
    }
}
