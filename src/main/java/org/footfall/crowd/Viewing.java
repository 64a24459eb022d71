package org.footfall.crowd;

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
    private final Patience patience = new Patience();
    private final BitSet settled = new BitSet();
    private List<Point> places = List.of();
    private long ticksOfWaiting;
    private long ticksLeft;
    private int ticksThere;
    private boolean waiting;

    Viewing(Stand stand, double seconds, double longestWait) {
        this.stand = stand;
        ticksLeft = Ticks.nearest(seconds);
        ticksOfWaiting = Ticks.nearest(longestWait);
    }

    @Override
    public @Nullable Activity act(Party party) {
        if (places.isEmpty()) {
            places = stand.take(party.present(), party.position());
        }
        if (places.isEmpty()) {
            waiting = ticksOfWaiting-- > 0;
            party.present().forEach(member -> member.stand(stand.nearest(member.mover.position())));
            return waiting ? this : null;
        }
        waiting = false;
        if (view(party)) {
            return this;
        }
        stand.release(places);
        return null;
    }

    private boolean view(Party party) {
        for (int i = 0; i < party.present().size(); i++) {
            Member member = party.present().get(i);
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
                member.walkTo(place, party.speed());
            }
        }
        if (settled.isEmpty() && ticksThere == 0) {
            return !patience.runsOut(party.remaining());
        }
        ticksThere++;
        return --ticksLeft > 0;
    }

    @Override
    public String target() {
        return stand.target();
    }

    @Override
    public Primitive primitive() {
        return ticksThere > 0 || waiting ? Primitive.PROXIMITY : Primitive.APPROACH;
    }
}
