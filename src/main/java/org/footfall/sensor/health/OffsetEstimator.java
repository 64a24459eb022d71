package org.footfall.sensor.health;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.footfall.math.CellList;
import org.footfall.math.DisjointSets;
import org.footfall.math.Plane;
import org.footfall.scan.Scan;
import org.footfall.sensor.health.MotionDetector.Walker;
import org.footfall.site.Rig;

/** Estimates constant offsets between scanners' clocks, from when each sees the same walkers pass the same places. */
public final class OffsetEstimator {
    /** A smaller offset, in seconds, cannot be told from the bias of seeing a body from two sides. */
    public static final double LEAST = 0.15;
    /** Two sightings are of one passage if they differ by less than this, in metres and in m/s. */
    private static final double NEAR = 0.25;

    private static final double ALIKE = 0.5;
    private static final int ENOUGH_VOTES = 1500;
    /** Scanners that have not agreed after this many sightings each share no view. */
    private static final int MOST_SIGHTINGS = 20_000;

    /** How far a scanner's stamps are ahead. Unless it is {@code confirmed}, a wrong pose would look the same. */
    public record Offset(double seconds, boolean confirmed) {}

    private record Link(int first, int second) {}

    private final List<MotionDetector> detectors;
    private final Map<Link, LagVotes> links = new LinkedHashMap<>();
    private final List<Walker> walkers = new ArrayList<>();
    private final CellList cells = new CellList(2 * NEAR);
    private int compared;
    private double comparedAt;
    private long sightings;
    private boolean settled;

    public OffsetEstimator(Rig rig) {
        detectors = rig.scanners().stream().map(MotionDetector::new).toList();
        settled = detectors.size() < 2;
    }

    /** Takes scans in order of time, and says whether more of them could change the estimates. */
    public boolean accept(Scan scan) {
        if (!settled) {
            walkers.addAll(detectors.get(scan.scanner()).find(scan));
            if (scan.time() - comparedAt > LagVotes.LONGEST) {
                comparedAt = scan.time();
                compare();
                settled = sightings > (long) MOST_SIGHTINGS * detectors.size()
                        || span(lag -> lag.confirmed() && lag.votes() > ENOUGH_VOTES)
                                        .size()
                                == detectors.size() - 1;
            }
        }
        return !settled;
    }

    /** Compares each new sighting with those before it. */
    private void compare() {
        cells.rebuild(walkers, Walker::x, Walker::y);
        for (int index = compared; index < walkers.size(); index++) {
            Walker one = walkers.get(index);
            for (int k = cells.near(one.x(), one.y(), NEAR) - 1; k >= 0; k--) {
                Walker other = walkers.get(cells.found(k));
                if (cells.found(k) < index && one.scanner() != other.scanner()) {
                    vote(one.scanner() < other.scanner() ? one : other, one.scanner() < other.scanner() ? other : one);
                }
            }
        }
        sightings += walkers.size() - compared;
        walkers.removeIf(walker -> walker.time() < comparedAt - LagVotes.LONGEST - 1);
        compared = walkers.size();
    }

    private void vote(Walker first, Walker second) {
        if (Plane.length(second.vx() - first.vx(), second.vy() - first.vy()) < ALIKE) {
            double vx = (first.vx() + second.vx()) / 2;
            double vy = (first.vy() + second.vy()) / 2;
            double walked = ((second.x() - first.x()) * vx + (second.y() - first.y()) * vy) / (vx * vx + vy * vy);
            links.computeIfAbsent(new Link(first.scanner(), second.scanner()), any -> new LagVotes(vx, vy))
                    .add(second.time() - first.time() - walked, vx, vy);
        }
    }

    /** The links with the most votes that join the scanners without a loop. */
    private Map<Link, LagVotes.Lag> span(Predicate<LagVotes.Lag> isUsable) {
        Map<Link, LagVotes.Lag> usable = new LinkedHashMap<>();
        links.forEach((link, votes) -> votes.lag().filter(isUsable).ifPresent(lag -> usable.put(link, lag)));
        DisjointSets joined = new DisjointSets(detectors.size());
        Map<Link, LagVotes.Lag> tree = new LinkedHashMap<>();
        usable.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getValue().votes()))
                .forEach(entry -> {
                    Link link = entry.getKey();
                    if (joined.find(link.first) != joined.find(link.second)) {
                        joined.join(link.first, link.second);
                        tree.put(link, entry.getValue());
                    }
                });
        return tree;
    }

    /** By scanner, for those that share walkers with another. Of those that do, the most keep their time. */
    public Map<Integer, Offset> offsets() {
        compare();
        Map<Link, LagVotes.Lag> tree = span(lag -> true);
        Map<Integer, Offset> offsets = new TreeMap<>();
        for (int scanner = 0; scanner < detectors.size(); scanner++) {
            if (!offsets.containsKey(scanner)) {
                Map<Integer, Offset> group = group(scanner, tree);
                int reference = Collections.max(group.keySet(), Comparator.comparingLong(one -> agreeing(group, one)));
                offsets.putAll(group.size() > 1 ? group(reference, tree) : Map.of());
            }
        }
        return offsets;
    }

    private static long agreeing(Map<Integer, Offset> group, int scanner) {
        double own = Objects.requireNonNull(group.get(scanner)).seconds;
        return group.values().stream()
                .filter(other -> Math.abs(other.seconds - own) < LEAST)
                .count();
    }

    /** The offsets from one scanner of all that the tree links to it. */
    private static Map<Integer, Offset> group(int from, Map<Link, LagVotes.Lag> tree) {
        Map<Integer, Offset> group = new TreeMap<>(Map.of(from, new Offset(0, true)));
        for (int known = 0; known < group.size(); ) {
            known = group.size();
            tree.forEach((link, lag) -> {
                extend(group, link.first, link.second, lag.seconds(), lag.confirmed());
                extend(group, link.second, link.first, -lag.seconds(), lag.confirmed());
            });
        }
        return group;
    }

    private static void extend(Map<Integer, Offset> group, int from, int to, double lag, boolean confirmed) {
        Offset known = group.get(from);
        if (known != null) {
            group.putIfAbsent(to, new Offset(known.seconds + lag, known.confirmed && confirmed));
        }
    }
}
