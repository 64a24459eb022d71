package org.footfall.crowd;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.footfall.math.Point;
import org.footfall.track.Primitive;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/** A visit to a fixed exhibit: approach it, take free viewing places, face it and dwell. A full exhibit is passed by. */
final class Viewing implements Activity {
    private static final double CHOOSING_DISTANCE = 2.5;
    private static final double AT_PLACE = 0.15;
    private static final double NEAR_PLACE = 0.7;
    private static final int TICKS_TO_SETTLE = 30;

    private final Stand stand;
    private final Patience patience = new Patience();
    private final Map<Member, Point> places = new LinkedHashMap<>();
    private final List<Point> taken = new ArrayList<>();
    private final Set<Member> settled = new HashSet<>();
    private @Nullable Point vantage;
    private long ticksLeft;
    private int ticksThere;

    Viewing(Stand stand, double seconds) {
        this.stand = stand;
        ticksLeft = Ticks.nearest(seconds);
    }

    @Override
    public @Nullable Activity act(Party party) {
        boolean goesOn = places.isEmpty() ? approach(party) : view(party);
        if (!goesOn) {
            taken.forEach(stand::release);
        }
        return goesOn ? this : null;
    }

    private boolean approach(Party party) {
        Point goal = vantage != null
                ? vantage
                : stand.vantage(party.region(), party.position()).orElseThrow();
        vantage = goal;
        party.present().forEach(member -> member.walkTo(goal, party.speed()));
        party.keepFormation();
        double remaining = party.remaining();
        boolean there = remaining <= CHOOSING_DISTANCE && party.isComplete();
        return there ? takePlaces(party) : !patience.runsOut(remaining);
    }

    /** Those for whom no place is left stand behind the first. */
    private boolean takePlaces(Party party) {
        Point near = party.position();
        for (Member member : party.present()) {
            Optional<Point> place = stand.take(member.region, near);
            if (place.isEmpty() && taken.isEmpty()) {
                return false;
            }
            place.ifPresent(taken::add);
            near = taken.get(0).toward(party.position(), 0.1);
            places.put(member, place.orElse(taken.get(0)));
        }
        return true;
    }

    private boolean view(Party party) {
        places.forEach((member, place) -> {
            Mover mover = member.mover;
            double distance = place.distance(mover.x, mover.y);
            boolean content = mover.isVehicle() || mover.precedence.ticksHeld > 5;
            if (distance < (content ? NEAR_PLACE : AT_PLACE)
                    || (ticksThere > TICKS_TO_SETTLE && distance < 2 * NEAR_PLACE)) {
                settled.add(member);
            } else if (distance > 2 * NEAR_PLACE) {
                settled.remove(member);
            }
            if (settled.contains(member)) {
                member.stand(stand.nearest(mover.position()));
            } else {
                member.walkTo(place, party.speed());
            }
        });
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
        return ticksThere > 0 ? Primitive.PROXIMITY : Primitive.APPROACH;
    }
}
