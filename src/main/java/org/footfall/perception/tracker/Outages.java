package org.footfall.perception.tracker;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.footfall.scan.Gap;
import org.footfall.track.Ticks;

/** Where and when nothing could see because scanners were out: silent, frozen or covered. No track exists there. */
final class Outages {
    /** A scanner is out when it has given no scan for more ticks than this. */
    static final long LONGEST_PAUSE = Ticks.nearest(Gap.SHORTEST);

    /** The ticks between two scans of a scanner. */
    private record Silence(long after, long before) {}

    /** One scanner's latest view, and its recent past. */
    private static final class History {
        final Subtractor subtractor;
        final Deque<Silence> silences = new ArrayDeque<>();
        final NavigableMap<Long, PosedScan> covered = new TreeMap<>();
        PosedScan latest;
        long lastTick;

        History(Subtractor subtractor, PosedScan first, long tick) {
            this.subtractor = subtractor;
            latest = first;
            lastTick = tick;
        }
    }

    private final Map<Subtractor, History> histories = new LinkedHashMap<>();
    private long now;
    private boolean any;

    /** Notes a scanner's view at a tick. */
    void saw(long tick, Subtractor subtractor, PosedScan view) {
        History history = histories.computeIfAbsent(subtractor, first -> new History(subtractor, view, tick));
        if (tick - history.lastTick > LONGEST_PAUSE) {
            history.silences.add(new Silence(history.lastTick, tick));
            subtractor.background().interrupt();
        }
        // A scanner that is slower than the ticks is still covered between its scans.
        if (view.scan.hasCoveredBeams()) {
            for (long each = Math.max(history.lastTick + 1, tick - LONGEST_PAUSE); each <= tick; each++) {
                history.covered.put(each, view);
            }
        }
        history.latest = view;
        history.lastTick = tick;
    }

    /** Call it once a tick's views are in. */
    void advanceTo(long tick) {
        now = tick;
        any = histories.values().stream()
                .anyMatch(
                        history -> isSilent(history, now) || !history.silences.isEmpty() || !history.covered.isEmpty());
    }

    void forgetBefore(long tick) {
        for (History history : histories.values()) {
            history.silences.removeIf(silence -> silence.before < tick);
            history.covered.headMap(tick).clear();
        }
    }

    private boolean isSilent(History history, long tick) {
        return (tick > history.lastTick && now - history.lastTick > LONGEST_PAUSE)
                || history.silences.stream().anyMatch(silence -> silence.after < tick && tick < silence.before);
    }

    /** Whether any scanner would now see a place in the empty room. */
    boolean isInReach(double x, double y) {
        return histories.values().stream()
                .anyMatch(history -> history.subtractor.background().reaches(history.latest, x, y));
    }

    /** Whether all scanners were out, or all that see a place in the empty room. */
    boolean hide(long tick, double x, double y) {
        if (!any) {
            return false;
        }
        boolean allOut = true;
        boolean lost = false;
        for (History history : histories.values()) {
            PosedScan covered = history.covered.get(tick);
            boolean out = isSilent(history, tick) || (covered != null && covered.isCoveredToward(x, y));
            boolean reaches = history.subtractor.background().reaches(history.latest, x, y);
            if (reaches && !out) {
                return false;
            }
            allOut &= out;
            lost |= reaches;
        }
        return allOut || lost;
    }
}
