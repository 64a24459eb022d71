package org.footfall.simulation.behaviour;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.footfall.math.Point;
import org.footfall.track.Primitive;
import org.jspecify.annotations.Nullable;

/** A slow walk round a still exhibit, or to and fro before one that cannot be rounded. */
final class Circuit {
    private static final double PACE = 0.45;
    private static final double NEAR_ENOUGH = 0.9;
    private static final double WIDEST_STEP = 1.6;
    private static final double SECONDS_TO_TURN_BACK = 5;

    private final List<Point> way;
    private final Patience patience = new Patience();
    private int direction;
    private int next;
    private double legStart;
    private boolean joined;

    Circuit(PartyView party) {
        way = party.wayRound();
        direction = party.random().chance(0.5) ? 1 : -1;
        Point from = party.members().get(0).position();
        next = way.indexOf(Collections.min(way, Comparator.comparingDouble(from::distance)));
        legStart = party.time();
    }

    @Nullable
    Primitive walk(PartyView party) {
        party.walkTo(way.get(next), PACE * party.speed());
        double remaining = party.remaining();
        boolean there = remaining < NEAR_ENOUGH;
        joined |= there;
        if (there || party.time() - legStart > SECONDS_TO_TURN_BACK) {
            if (!there || way.get(after()).distance(way.get(next)) > WIDEST_STEP) {
                direction = -direction;
            }
            next = after();
            legStart = party.time();
            party.walkTo(way.get(next), PACE * party.speed());
        }
        if (joined) {
            return Primitive.FOLLOW;
        }
        return patience.runsOut(party.time(), remaining) ? null : Primitive.APPROACH;
    }

    private int after() {
        return Math.floorMod(next + direction, way.size());
    }
}
