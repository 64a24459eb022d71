package org.footfall.simulation.behaviour;

import java.util.BitSet;
import java.util.List;
import org.footfall.math.Point;
import org.footfall.track.Primitive;
import org.jspecify.annotations.Nullable;

/** Stays near an exhibit and faces it: from the viewing places of a still one, or while a moving one is in reach. */
public final class Proximity implements Behaviour {
    private static final double AT_PLACE = 0.15;
    private static final double NEAR_PLACE = 0.7;
    private static final double SECONDS_TO_MAKE_DO = 1;
    private static final double SECONDS_TO_SETTLE = 3;

    private final Approach joining = new Approach(0);
    private final Patience patience = new Patience();
    private final BitSet settled = new BitSet();

    /** When the first member was there. */
    private double arrival = Double.POSITIVE_INFINITY;

    @Override
    public @Nullable Primitive decide(PartyView party, ExhibitView target) {
        return target.hasPath() ? watch(party, target) : view(party, target);
    }

    private @Nullable Primitive view(PartyView party, ExhibitView target) {
        List<MemberView> members = party.members();
        for (int i = 0; i < members.size(); i++) {
            MemberView member = members.get(i);
            Point at = member.position();
            double distance = at.distance(member.place());
            double stalled = member.secondsStalled();
            boolean makesDo = member.isVehicle() || stalled >= SECONDS_TO_MAKE_DO;
            boolean late = party.time() - arrival > SECONDS_TO_SETTLE;
            if (distance < (late ? 2 * NEAR_PLACE : makesDo ? NEAR_PLACE : AT_PLACE)) {
                settled.set(i);
            } else if (distance > 2 * NEAR_PLACE) {
                settled.clear(i);
            }
            if (settled.get(i) || stalled > 2 * SECONDS_TO_SETTLE) {
                member.stand(target.nearest(at));
            } else {
                member.walkTo(member.place(), party.speed());
            }
        }
        if (!settled.isEmpty()) {
            arrival = Math.min(arrival, party.time());
        }
        if (arrival <= party.time()) {
            return Primitive.PROXIMITY;
        }
        MemberView first = members.get(0);
        return patience.runsOut(party.time(), first.position().distance(first.place())) ? null : Primitive.APPROACH;
    }

    private @Nullable Primitive watch(PartyView party, ExhibitView target) {
        if (!joining.hasArrived()) {
            Primitive shown = joining.decide(party, target);
            if (!joining.hasArrived()) {
                return shown;
            }
        }
        boolean inReach = false;
        for (MemberView member : party.members()) {
            Point exhibit = target.nearest(member.position());
            member.stand(exhibit);
            inReach |= member.position().distance(exhibit) < Follow.reach(member, target);
        }
        return inReach ? Primitive.PROXIMITY : null;
    }
}
