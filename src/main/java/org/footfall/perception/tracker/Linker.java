package org.footfall.perception.tracker;

import com.carrotsearch.hppc.IntDoubleHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.footfall.math.CellList;
import org.footfall.math.Matching;
import org.footfall.site.Door;
import org.footfall.site.Site;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * Decides which tracklets are one body and which are clutter, as the flow of least cost. Bodies come and go at doors,
 * so elsewhere each loose end costs much. A link saves two loose ends, and so does dropping a tracklet, at the price
 * of its sightings. That makes it a matching of ends to starts.
 */
final class Linker {
    /** Costs, in log-likelihood. */
    private static final double LOOSE_END = 7;

    private static final double LOOSE_END_AT_A_DOOR = 2;
    private static final double PER_METRE_FROM_A_DOOR = 6;

    /** Where no doors are known, bodies may come and go anywhere. */
    private static final double LOOSE_END_ANYWHERE = 5.5;

    private static final double PER_VIEW = 1.9;
    private static final double PER_VIEW_OF_A_PART = 0.2;

    /** A link that loses this much will not gain as its ends become better known. */
    private static final double HOPELESS = 2;

    /** A body that was slower than this, in m/s, is held while its place stays hidden for so many further seconds. */
    private static final double SLOWING = 0.8;

    private static final int LOOKS = 5;
    private static final int LONGEST_STAY = 90 * Ticks.PER_SECOND;

    private final List<Door> doors;

    /** The doors or, on a floor that has none, its whole edge. */
    private final List<Door> exits;

    private final List<Tracklet> tracklets = new ArrayList<>();
    private final LongObjectHashMap<Scene> past = new LongObjectHashMap<>();

    private int added;

    Linker(@Nullable Site site) {
        doors = site == null ? List.of() : site.doors();
        exits = site == null || !doors.isEmpty()
                ? doors
                : site.outline().sides().stream()
                        .map(side -> new Door("", side))
                        .toList();
    }

    void add(Tracklet tracklet) {
        tracklet.number = added++;
        tracklets.add(tracklet);
    }

    void remember(Scene scene) {
        past.put(scene.shadows().tick(), scene);
    }

    /** Those whose start or end is still open to change, in order of birth. */
    List<Tracklet> tracklets() {
        return tracklets;
    }

    boolean wasEmpty(long tick, double x, double y) {
        Scene scene = past.get(tick);
        return scene != null && scene.shadows().isEmpty(x, y);
    }

    /** Whether a body that ended slowly, away from the doors, may have stayed there unseen. */
    boolean isShutIn(Tracklet tracklet) {
        Motion end = tracklet.end();
        if (doors.isEmpty()
                || !tracklet.target.isConfirmed()
                || tracklet.target.hasLeft()
                || tracklet.whole != null
                || end.speed() > SLOWING
                || tracklet.ticksHeld() > LONGEST_STAY
                || looseEnd(end, 1) < LOOSE_END) {
            return false;
        }
        return LongStream.rangeClosed(1, LOOKS)
                .mapToObj(look -> past.get(tracklet.last() + look * Ticks.PER_SECOND))
                .allMatch(scene -> scene != null
                        && !scene.shadows().isEmpty(end.x(), end.y())
                        && !scene.isTaken(end.x(), end.y()));
    }

    void forgetBefore(long tick) {
        past.removeAll((long old) -> old < tick);
        tracklets.removeIf(tracklet -> tracklet.endSettled);
    }

    /** Sets {@code next} on every tracklet that was last seen before a tick. */
    void link(long before) {
        for (Tracklet tracklet : tracklets) {
            if (!tracklet.startSettled && tracklet.isScenery()) {
                tracklet.startSettled = true;
                tracklet.endSettled = true;
            }
        }
        List<Tracklet> ends = tracklets.stream()
                .filter(each -> !each.endSettled && each.last() < before)
                .toList();
        List<Tracklet> starts =
                tracklets.stream().filter(each -> !each.startSettled).toList();
        double[] startCosts = starts.stream()
                .mapToDouble(start -> looseEnd(start.start(), -1))
                .toArray();
        Matching matching = new Matching(ends.size(), starts.size());
        Map<Tracklet, Integer> columns = new HashMap<>();
        starts.forEach(start -> columns.put(start, columns.size()));
        CellList cells = new CellList(Bridge.LONGEST / 4);
        cells.rebuild(starts, start -> start.start().x(), start -> start.start().y());
        for (int row = 0; row < ends.size(); row++) {
            Tracklet end = ends.get(row);
            double endCost = looseEnd(end.end(), 1);
            int own = columns.getOrDefault(end, -1);
            if (own >= 0) {
                offer(
                        matching,
                        row,
                        own,
                        endCost
                                + startCosts[own]
                                - (end.whole != null ? PER_VIEW_OF_A_PART : PER_VIEW) * end.clarity());
            }
            for (int k = cells.near(end.end().x(), end.end().y(), Bridge.LONGEST) - 1; k >= 0; k--) {
                int column = cells.found(k);
                if (Bridge.isPossible(end, starts.get(column))) {
                    offer(
                            matching,
                            row,
                            column,
                            gain(new Bridge(end, starts.get(column)), endCost + startCosts[column]));
                }
            }
        }
        int[] matched = matching.solve();
        for (int row = 0; row < matched.length; row++) {
            ends.get(row).next = matched[row] == Matching.NONE ? null : starts.get(matched[row]);
        }
    }

    private static void offer(Matching matching, int row, int column, double gain) {
        if (gain > 0) {
            matching.offer(row, column, gain);
        }
    }

    private double gain(Bridge bridge, double saving) {
        double gain = saving - bridge.cost();
        if (gain <= 0) {
            return 0;
        }
        IntDoubleHashMap exposures = bridge.from().exposures;
        int slot = exposures.indexOf(bridge.to().number);
        if (exposures.indexExists(slot)) {
            return gain - exposures.indexGet(slot);
        }
        double exposure = bridge.exposure(past::get, gain + HOPELESS);
        exposures.indexInsert(slot, bridge.to().number, exposure);
        return gain - exposure;
    }

    /** The cost of vanishing after this motion, for a sign of 1, or of appearing before it, for -1. */
    private double looseEnd(Motion motion, int sign) {
        double cost = doors.isEmpty() ? LOOSE_END_ANYWHERE : LOOSE_END;
        for (Door door : exits) {
            double inward = sign * (motion.vx() * door.inwardX() + motion.vy() * door.inwardY());
            double distance = Math.max(0, door.line().distance(motion.x(), motion.y()) + 0.5 * inward);
            cost = Math.min(cost, LOOSE_END_AT_A_DOOR + PER_METRE_FROM_A_DOOR * distance);
        }
        return cost;
    }
}
