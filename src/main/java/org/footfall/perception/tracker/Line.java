package org.footfall.perception.tracker;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.footfall.track.Kind;
import org.jspecify.annotations.Nullable;

/** One published track: the tracklets that were found to be one body, and the bridges between them. */
final class Line {
    /** Each estimate is smoothed by at least this many later ticks. */
    static final int SMOOTHING = 20;

    /** A track is a vehicle when this share of its views were of one. */
    private static final double ON_WHEELS = 0.3;

    /** 0 until it is first published. */
    int id;

    private final NavigableMap<Long, Fix> fixes = new TreeMap<>();
    private final KindEvidence vehicle = new KindEvidence();
    private Tracklet tail;
    private @Nullable Motion filtered;
    private double views;
    private double viewsOnWheels;
    private boolean confirmed;

    Line(Tracklet head) {
        tail = head;
    }

    Tracklet tail() {
        return tail;
    }

    /** Adds a place where it was not seen. A sighting at the same tick wins. */
    void infer(Fix fix) {
        fixes.putIfAbsent(fix.tick(), fix);
    }

    void extend(Tracklet next) {
        Bridge bridge = new Bridge(tail, next);
        LongStream.range(tail.last() + 1, next.first).mapToObj(bridge::at).forEach(this::infer);
        collect(Long.MAX_VALUE);
        confirmed |= tail.target.isConfirmed();
        views += tail.clarity();
        viewsOnWheels += tail.target.isVehicle() ? tail.clarity() : 0;
        vehicle.add(tail.target.kind);
        tail = next;
    }

    private void collect(long until) {
        while (!tail.fixes.isEmpty() && tail.fixes.getFirst().tick() <= until) {
            Fix fix = tail.fixes.removeFirst();
            fixes.put(fix.tick(), fix);
        }
    }

    /** Its tail, and what is so far thought to follow. */
    private Stream<Tracklet> ahead() {
        return Stream.iterate(tail, Objects::nonNull, each -> each.next == each ? null : each.next);
    }

    boolean isCredible() {
        return confirmed || ahead().anyMatch(each -> each.target.isConfirmed());
    }

    Kind kind() {
        KindEvidence all = new KindEvidence();
        all.add(vehicle);
        double balance = viewsOnWheels - ON_WHEELS * views;
        for (Tracklet each : ahead().toList()) {
            all.add(each.target.kind);
            balance += each.clarity() * ((each.target.isVehicle() ? 1 : 0) - ON_WHEELS);
        }
        return balance > 0 ? all.verdict() : Kind.PERSON;
    }

    /** Gives up its smoothed estimates for the ticks from one to before another. Calls follow on from each other. */
    Map<Long, Motion> release(long from, long to) {
        collect(to + SMOOTHING);
        if (fixes.isEmpty() || (filtered == null && fixes.firstKey() >= to)) {
            return Map.of();
        }
        long first = filtered == null ? fixes.firstKey() : from;
        long last = Math.min(to + SMOOTHING, fixes.lastKey());
        Motion prior = filtered == null ? Motion.firstSeen(fixes.firstEntry().getValue()) : filtered.predict();
        List<Motion> smoothed = Motion.smooth(prior, first, last, fixes.values());
        filtered = Motion.filter(prior, first, to - 1, fixes.values()).get((int) (to - 1 - first));
        fixes.headMap(to).clear();
        Map<Long, Motion> released = new HashMap<>();
        for (long tick = first; tick <= Math.min(last, to - 1); tick++) {
            released.put(tick, smoothed.get((int) (tick - first)));
        }
        return released;
    }

    boolean isOver() {
        return tail.endSettled && fixes.isEmpty() && tail.fixes.isEmpty();
    }
}
