package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.footfall.scan.Scan;
import org.footfall.track.Ticks;

/**
 * Sorts scans into ticks. Each tick gets from each scanner the few scans nearest to it, the nearest first. A tick waits
 * a little for scans that are out of order; one that comes later still is dropped, and resets nothing.
 */
final class Synchroniser {
    private static final int TICKS_OF_WAITING = 3;
    private static final int MOST_SCANS = 4;

    private final BiConsumer<Long, Collection<List<Scan>>> each;
    private final NavigableMap<Long, Map<Integer, List<Scan>>> waiting = new TreeMap<>();
    private long released = Long.MIN_VALUE;
    private long late;

    Synchroniser(BiConsumer<Long, Collection<List<Scan>>> each) {
        this.each = each;
    }

    void accept(Scan scan) {
        long tick = Ticks.nearest(scan.time());
        if (tick <= released) {
            late++;
            return;
        }
        List<Scan> chosen = waiting.computeIfAbsent(tick, any -> new TreeMap<>())
                .computeIfAbsent(scan.scanner(), any -> new ArrayList<>());
        chosen.add(scan);
        chosen.sort(Comparator.comparingDouble(one -> Math.abs(one.time() - Ticks.seconds(tick))));
        if (chosen.size() > MOST_SCANS) {
            chosen.remove(MOST_SCANS);
        }
        releaseBefore(tick - TICKS_OF_WAITING);
    }

    void releaseBefore(long tick) {
        while (!waiting.isEmpty() && waiting.firstKey() < tick) {
            Map.Entry<Long, Map<Integer, List<Scan>>> first = waiting.pollFirstEntry();
            released = first.getKey();
            each.accept(released, first.getValue().values());
        }
    }

    long late() {
        return late;
    }
}
