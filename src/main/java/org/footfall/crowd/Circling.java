package org.footfall.crowd;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.footfall.math.Point;
import org.footfall.track.Primitive;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/** Walks slowly round a fixed exhibit, or to and fro before one that cannot be rounded. */
final class Circling implements Activity {
    private static final double PACE = 0.45;
    private static final double NEAR_ENOUGH = 0.8;
    private static final double WIDEST_STEP = 1.6;
    private static final int TICKS_TO_TURN_BACK = 50;

    private final Stand stand;
    private List<Point> tour = List.of();
    private long ticksLeft;
    private int direction;
    private int next;
    private int ticksOnLeg;
    private boolean joined;

    Circling(Stand stand, double seconds, boolean clockwise) {
        this.stand = stand;
        ticksLeft = Ticks.nearest(seconds);
        direction = clockwise ? 1 : -1;
    }

    @Override
    public @Nullable Activity act(Party party) {
        if (tour.isEmpty()) {
            tour = stand.tour(party.region());
            next = tour.indexOf(Collections.min(tour, Comparator.comparingDouble(party.position()::distance)));
        }
        boolean there = party.walkTo(tour.get(next), PACE) < NEAR_ENOUGH;
        joined |= there;
        if (there || ++ticksOnLeg > TICKS_TO_TURN_BACK) {
            if (!there || tour.get(after()).distance(tour.get(next)) > WIDEST_STEP) {
                direction = -direction;
            }
            next = after();
            ticksOnLeg = 0;
        }
        return --ticksLeft > 0 ? this : null;
    }

    private int after() {
        return Math.floorMod(next + direction, tour.size());
    }

    @Override
    public String target() {
        return stand.target();
    }

    @Override
    public Primitive primitive() {
        return joined ? Primitive.FOLLOW : Primitive.APPROACH;
    }
}
