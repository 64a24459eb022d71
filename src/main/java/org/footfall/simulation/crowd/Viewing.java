package org.footfall.simulation.crowd;

import java.util.BitSet;
import java.util.List;
import org.footfall.math.Point;
import org.footfall.track.Primitive;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/** Takes free viewing places at a fixed exhibit, faces it and dwells. When it is full, waits a while or passes on. */
final class Viewing implements Activity {
    private static final double AT_PLACE = 0.15;
    private static final double NEAR_PLACE = 0.7;
    private static final int TICKS_TO_SETTLE = 30;

    private final Stand stand;
    private final Admission admission;
    private final long ticksOfStay;
    private final BitSet settled = new BitSet();
    private Patience patience = new Patience();
    private List<Point> places = List.of();
    private int ticksThere;

    Viewing(Stand stand, double seconds, Admission admission) {
        this.stand = stand;
        this.admission = admission;
        ticksOfStay = Ticks.nearest(seconds);
    }

    @Override
    public @Nullable Activity act(Party party) {
        if (places.isEmpty() && !takePlaces(party)) {
            boolean waits = admission.await(party);
            admission.holdBack(party);
            return waits ? this : null;
        }
        admission.step(party);
        if (view(admission.viewers(party), party.speed())) {
            return this;
        }
        stand.release(places);
        if (ticksThere > 0 && admission.nextTurn()) {
            places = stand.take(admission.viewers(party), party.position());
            settled.clear();
            patience = new Patience();
            ticksThere = 0;
            return this;
        }
        admission.release();
        return null;
    }

    private boolean takePlaces(Party party) {
        if (admission.request(party)) {
            places = stand.take(admission.viewers(party), party.position());
        }
        if (places.isEmpty()) {
            admission.release();
        }
        return admission.isGranted();
    }

    private boolean view(List<Member> viewers, double speed) {
        for (int i = 0; i < viewers.size(); i++) {
            Member member = viewers.get(i);
            Mover mover = member.mover;
            // Those for whom the exhibit has no place of their own stand near the first.
            Point place = places.get(i < places.size() ? i : 0);
            double distance = place.distance(mover.x, mover.y);
            boolean content = mover.isVehicle() || mover.precedence.ticksHeld > 5 || i >= places.size();
            if (distance < (content ? NEAR_PLACE : AT_PLACE)
                    || (ticksThere > TICKS_TO_SETTLE && distance < 2 * NEAR_PLACE)) {
                settled.set(i);
            } else if (distance > 2 * NEAR_PLACE) {
                settled.clear(i);
            }
            if (settled.get(i) || mover.precedence.ticksWithoutHeadway() > 2 * TICKS_TO_SETTLE) {
                member.stand(stand.nearest(mover.position()));
            } else {
                member.walkTo(place, speed);
            }
        }
        if (settled.isEmpty() && ticksThere == 0) {
            return !patience.runsOut(Party.remaining(viewers));
        }
        return ++ticksThere < ticksOfStay;
    }

    @Override
    public String target() {
        return stand.target();
    }

    @Override
    public Primitive primitive(Mover person) {
        return ticksThere > 0 && admission.mayView(person) ? Primitive.PROXIMITY : Primitive.APPROACH;
    }
}
