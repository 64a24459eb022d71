package org.footfall.analysis.visits;

import java.util.NavigableMap;
import java.util.TreeMap;

/** The most stays that overlap at one exhibit, by a sweep line. The stays may come in any order. */
final class Occupancy {
    private final NavigableMap<Long, Integer> changes = new TreeMap<>();
    private int viewers;
    private int peak;

    void add(Spell stay) {
        changes.merge(stay.start(), 1, Integer::sum);
        changes.merge(stay.end(), -1, Integer::sum);
    }

    /** Forgets the time before a tick, in which no further stay will start. */
    void sweepTo(long tick) {
        while (!changes.isEmpty() && changes.firstKey() < tick) {
            viewers += changes.pollFirstEntry().getValue();
            peak = Math.max(peak, viewers);
        }
    }

    /** Of the time that is swept. */
    int peak() {
        return peak;
    }
}
