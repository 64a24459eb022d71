package org.footfall.analysis.visits;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.footfall.math.Matching;
import org.footfall.math.Point;
import org.footfall.site.Site;
import org.footfall.track.Ticks;

/**
 * Joins the tracks of one visitor. Nobody vanishes in the middle of a room, so loose ends are matched one to one with
 * loose starts, the nearest in place and time. An end is settled a minute after the last start that could follow it.
 * Who is found in an audience has spent their time out of sight there.
 */
final class TrackJoiner {
    /** A track that starts or ends further from a door than this was found or lost, and did not come or go. */
    private static final double AT_A_DOOR = 1.5;

    private static final long LONGEST_GAP = 60 * Ticks.PER_SECOND;
    private static final long MOST_OVERLAP = 3 * Ticks.PER_SECOND;

    /** Who is found among an exhibit's viewers may have been hidden there for longer, if they were lost nearby. */
    static final long LONGEST_HIDDEN = 600 * Ticks.PER_SECOND;

    private static final double NEARBY = 8;

    /** Who was hidden there for this long did not just walk through. */
    private static final long STOPPED = 15 * Ticks.PER_SECOND;

    private static final long TICKS_TO_SETTLE = LONGEST_HIDDEN + LONGEST_GAP;

    /** How far from where a visitor was lost they may be found: metres at once, and more for each second. */
    private static final double AT_ONCE = 2;

    private static final double PER_SECOND = 1;

    private final Site site;
    private final Consumer<Visit> joined;
    private final List<Visit> ended = new ArrayList<>();

    /** In order of time. One leaves the list when something is joined to it. */
    private final List<Visit> looseStarts = new ArrayList<>();

    private long lastEntry;

    /** {@code joined} gets each visitor's whole visit, in order of their ends. */
    TrackJoiner(Site site, Consumer<Visit> joined) {
        this.site = site;
        this.joined = joined;
    }

    void started(Visit visit) {
        if (isLoose(visit.firstPlace)) {
            looseStarts.add(visit);
            visit.lastEntry = lastEntry;
        } else {
            lastEntry = visit.firstTick;
        }
    }

    void ended(Visit visit) {
        if (visit.isOfAVisitor()) {
            ended.add(visit);
        }
    }

    /** The visits that have ended, and are not yet handed on. */
    Stream<Visit> unsettled() {
        return ended.stream();
    }

    /** Settles the ends that lie long enough before a tick. */
    void settle(long now) {
        long until = now - TICKS_TO_SETTLE;
        ended.sort(Comparator.comparingLong(visit -> visit.lastTick));
        int[] next = match();
        int count = 0;
        for (; count < ended.size() && ended.get(count).lastTick < until; count++) {
            Visit visit = ended.get(count);
            if (visit.trackIds.size() == 1) {
                // If it was found in mid-room, it came in unseen, which takes others to hide behind.
                hideIfLong(visit, Math.max(visit.lastEntry, visit.firstTick - LONGEST_HIDDEN));
            }
            if (next[count] == Matching.NONE) {
                joined.accept(visit);
            } else {
                join(visit, looseStarts.get(next[count]));
            }
        }
        ended.subList(0, count).clear();
        looseStarts.removeIf(visit -> visit.trackIds.size() > 1 || visit.firstTick < until - MOST_OVERLAP);
    }

    private static void join(Visit lost, Visit found) {
        long arrival = lost.lastTick + 1 + Ticks.nearest(lost.lastPlace.distance(found.firstPlace) / PER_SECOND);
        if (lost.endsDwelling()) {
            found.wasHiddenFrom(arrival);
        } else {
            hideIfLong(found, arrival);
        }
        found.prepend(lost);
    }

    private static void hideIfLong(Visit found, long from) {
        if (found.firstTick - from >= STOPPED) {
            found.wasHiddenFrom(from);
        }
    }

    private int[] match() {
        NavigableMap<Long, List<Integer>> starts = new TreeMap<>();
        for (int k = 0; k < looseStarts.size(); k++) {
            if (looseStarts.get(k).isOfAVisitor()) {
                starts.computeIfAbsent(looseStarts.get(k).firstTick, any -> new ArrayList<>())
                        .add(k);
            }
        }
        Matching links = new Matching(ended.size(), looseStarts.size());
        for (int k = 0; k < ended.size(); k++) {
            Visit lost = ended.get(k);
            int row = k;
            if (isLoose(lost.lastPlace)) {
                long from = Math.max(lost.firstTick + 1, lost.lastTick - MOST_OVERLAP);
                starts.subMap(from, lost.lastTick + LONGEST_HIDDEN).values().stream()
                        .flatMap(List::stream)
                        .filter(column -> canFollow(lost, looseStarts.get(column)))
                        .forEach(column -> links.offer(row, column, gain(lost, looseStarts.get(column))));
            }
        }
        return links.solve();
    }

    private static boolean canFollow(Visit lost, Visit found) {
        double distance = lost.lastPlace.distance(found.firstPlace);
        return found.lastTick > lost.lastTick
                && (found.firstTick - lost.lastTick < LONGEST_GAP
                        ? distance < AT_ONCE + PER_SECOND * secondsBetween(lost, found)
                        : found.occlusion != null && distance < NEARBY);
    }

    private static double gain(Visit lost, Visit found) {
        return 1 / (1 + lost.lastPlace.distance(found.firstPlace) / AT_ONCE + secondsBetween(lost, found) / 10);
    }

    private static double secondsBetween(Visit lost, Visit found) {
        return Math.abs(Ticks.seconds(found.firstTick - lost.lastTick));
    }

    boolean isLoose(Point place) {
        return !site.doors().isEmpty() && site.distanceToDoor(place) > AT_A_DOOR;
    }
}
