package org.footfall.tracking;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.footfall.scan.Scan;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * Sorts scans into ticks. Each tick gets from each scanner the scan nearest to it. A tick waits a little for scans that
 * are out of order; one that comes later still is dropped, and resets nothing.
 */
final class Synchroniser {
    private static final int TICKS_OF_WAITING = 3;

    private final int scanners;
    private final BiConsumer<Long, List<Scan>> each;
    private final NavigableMap<Long, @Nullable Scan[]> waiting = new TreeMap<>();
    private long released = Long.MIN_VALUE;
    private long late;

    Synchroniser(int scanners, BiConsumer<Long, List<Scan>> each) {
        this.scanners = scanners;
        this.each = each;
    }

    void accept(Scan scan) {
        long tick = Ticks.nearest(scan.time());
        if (tick <= released) {
            late++;
            return;
        }
        @Nullable Scan[] chosen = waiting.computeIfAbsent(tick, any -> new Scan[scanners]);
        Scan rival = chosen[scan.scanner()];
        double due = Ticks.seconds(tick);
        if (rival == null || Math.abs(scan.time() - due) < Math.abs(rival.time() - due)) {
            chosen[scan.scanner()] = scan;
        }
        releaseBefore(tick - TICKS_OF_WAITING);
    }

    void releaseBefore(long tick) {
        while (!waiting.isEmpty() && waiting.firstKey() < tick) {
            Map.Entry<Long, @Nullable Scan[]> first = waiting.pollFirstEntry();
            released = first.getKey();
            each.accept(
                    released,
                    Arrays.stream(first.getValue()).filter(Objects::nonNull).toList());
        }
    }

    long late() {
        return late;
    }
}
