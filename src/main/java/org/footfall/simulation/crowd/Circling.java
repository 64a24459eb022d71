package org.footfall.simulation.crowd;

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
    private final Admission admission;
    private final long ticksOfStay;
    private List<Point> tour = List.of();
    private Patience patience = new Patience();
    private int ticksOfTurn;
    private int direction;
    private int next;
    private int ticksOnLeg;
    private boolean joined;

    Circling(Stand stand, double seconds, boolean clockwise, Admission admission) {
        this.stand = stand;
        this.admission = admission;
        ticksOfStay = Ticks.nearest(seconds);
        direction = clockwise ? 1 : -1;
    }

    @Override
    public @Nullable Activity act(Party party) {
        if (!admission.request(party)) {
            return admission.await(party) ? this : null;
        }
        if (tour.isEmpty()) {
            tour = stand.tour(party.region());
            next = tour.indexOf(Collections.min(tour, Comparator.comparingDouble(party.position()::distance)));
        }
        admission.step(party);
        double remaining = party.walkTo(admission.viewers(party), tour.get(next), PACE);
        boolean there = remaining < NEAR_ENOUGH;
        joined |= there;
        if (there || ++ticksOnLeg > TICKS_TO_TURN_BACK) {
            if (!there || tour.get(after()).distance(tour.get(next)) > WIDEST_STEP) {
                direction = -direction;
            }
            next = after();
            ticksOnLeg = 0;
        }
        if (joined ? ++ticksOfTurn < ticksOfStay : !patience.runsOut(remaining)) {
            return this;
        }
        if (!admission.nextTurn()) {
            return null;
        }
        ticksOfTurn = 0;
        joined = false;
        patience = new Patience();
        return this;
    }

    private int after() {
        return Math.floorMod(next + direction, tour.size());
    }

    @Override
    public String target() {
        return stand.target();
    }

    @Override
    public Primitive primitive(Mover person) {
        return joined && admission.mayView(person) ? Primitive.FOLLOW : Primitive.APPROACH;
    }
}
