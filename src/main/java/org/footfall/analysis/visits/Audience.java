package org.footfall.analysis.visits;

import java.util.List;
import org.footfall.math.Histogram;
import org.footfall.track.Ticks;

/** What is learnt about one exhibit's viewers as the run goes: where they stand, how long, and how many there is room for. */
final class Audience {
    /** It reaches back from the front row by some metres, by a share of that row's distance, and further for each viewer. */
    private static final double DEPTH = 0.5;

    private static final double DEPTH_PER_METRE = 0.25;

    private static final double DEPTH_PER_VIEWER = 0.05;

    /** From this many metres behind the front row, people see whether there is room. */
    private static final double IN_REACH = 3;

    /** It is busy for this share of the time in which it has viewers: when it has the most. */
    private static final double BUSY_SHARE = 0.1;

    /** An exhibit fills up if its waiting time is this share of its viewing time. */
    private static final double WAITING_SHARE = 0.05;

    /** People queue for it if they wait for this share. */
    private static final double QUEUE_SHARE = 0.5;

    /** One that fills up may have no room for a party from this share of its busy size. */
    private static final double NEARLY = 0.6;

    /** Among this many viewers, some stand only because they cannot get through. */
    static final int MANY = 10;

    /** A break in viewing that is longer than this many ticks may be an outage of the scanners. */
    private static final int LONGEST_BREAK = 3 * Ticks.PER_SECOND;

    private final Histogram frontRows = new Histogram(0, 5, 100);
    private final Histogram sizes = new Histogram(0, 200, 200);
    private double frontRow;
    private int viewers;
    private int stops;
    private long viewingTicks;
    private long waitingTicks;
    private double lastPlace;
    private long viewedSince;
    private long lastViewed = Long.MIN_VALUE;

    /** The front row lies at the median of these distances. */
    void addFrontRowSample(double distance) {
        frontRows.add(distance);
        frontRow = frontRows.quantile(0.5);
    }

    /** Takes in those who dwell on the exhibit at a tick, nearest first. The first {@link #viewers} of them view it. */
    void update(long tick, List<Observation> dwelling) {
        viewers = 0;
        while (viewers < dwelling.size() && reaches(dwelling.get(viewers).distance(), viewers)) {
            viewers++;
        }
        if (viewers > 0) {
            viewedSince = viewedSince(tick);
            lastViewed = tick;
            sizes.add(viewers + 0.5);
            viewingTicks += viewers;
            // Somebody who stands behind a half-empty audience is not waiting for room.
            waitingTicks += isNearlyFull(viewers) ? dwelling.size() - viewers : 0;
        }
        int places = viewersWhenBusy();
        boolean isQueuedFor = waitingTicks >= QUEUE_SHARE * (double) viewingTicks;
        lastPlace = isQueuedFor && viewers > places ? dwelling.get(places - 1).distance() : Double.POSITIVE_INFINITY;
    }

    /** Where people queue, those who are pushed up behind the usual number of viewers have no place. At the latest tick. */
    boolean hasPlaceAt(double distance) {
        return distance <= lastPlace;
    }

    void addStop() {
        stops++;
    }

    /** Whether an audience of some size reaches back to a distance. */
    boolean reaches(double distance, int size) {
        return distance <= frontRow + DEPTH + DEPTH_PER_METRE * frontRow + DEPTH_PER_VIEWER * size;
    }

    boolean isInReachFrom(double distance) {
        return distance <= frontRow + IN_REACH;
    }

    /** At the latest tick. */
    int viewers() {
        return viewers;
    }

    int viewersWhenBusy() {
        // The quantile is the upper edge of its bin.
        return (int) sizes.quantile(1 - BUSY_SHARE) - 1;
    }

    /** The tick from which it has been viewed without a break, up to another. */
    long viewedSince(long tick) {
        return lastViewed < tick - LONGEST_BREAK ? tick : viewedSince;
    }

    /** In ticks, of what was seen. */
    long meanStay() {
        return viewingTicks / Math.max(1, stops);
    }

    /** Whether somebody who finds so many viewers may find no room. */
    boolean isFullWith(int size) {
        return isNearlyFull(size) && (size >= MANY || waitingTicks >= WAITING_SHARE * (double) viewingTicks);
    }

    private boolean isNearlyFull(int size) {
        return size > 0 && size >= NEARLY * viewersWhenBusy();
    }
}
