package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.track.Ticks;

/**
 * One party's share of an exhibit's capacity, which counts people. The party waits, or gives up, until there is room
 * for all of it. One that is larger than the capacity needs the exhibit to itself, and views it in turns.
 */
final class Admission {
    private static final double CHANCE_OF_WAITING = 0.5;
    private static final double MEAN_WAIT = 20;
    private static final double BACK_IN_LINE = 0.5;

    private final Draw draw;
    private long ticksOfWaiting;
    private boolean granted;
    private int ticksOfTurn;
    private List<Mover> turn = List.of();
    private List<Mover> later = List.of();

    /** Where each member first had to wait. */
    private final List<Point> waitingPlaces = new ArrayList<>();

    Admission(Draw draw, RandomStream dice) {
        this.draw = draw;
        ticksOfWaiting = Ticks.nearest(dice.chance(CHANCE_OF_WAITING) ? dice.exponential(MEAN_WAIT) : 0);
    }

    boolean isGranted() {
        return granted;
    }

    /** Whether the party is admitted, as it now is if there is room for its first turn. */
    boolean request(Party party) {
        if (!granted && Math.min(party.people().size(), draw.capacity()) <= draw.capacity() - draw.admitted) {
            later = party.people();
            nextTurn();
        }
        return granted;
    }

    /** Has the party stand for a tick, and says whether it is still willing to. */
    boolean await(Party party) {
        party.present().forEach(member -> member.stand(draw.nearest(member.mover.position())));
        return ticksOfWaiting-- > 0;
    }

    /** Ends this turn, and says whether another begins. */
    boolean nextTurn() {
        release();
        if (!later.isEmpty()) {
            turn = later.subList(0, Math.min(later.size(), draw.capacity()));
            later = later.subList(turn.size(), later.size());
            ticksOfTurn = 0;
            granted = true;
            draw.admitted += turn.size();
        }
        return granted;
    }

    void release() {
        draw.admitted -= granted ? turn.size() : 0;
        granted = false;
    }

    /** A turn's first tick does not count, since it may be the last tick of those who made room. */
    boolean mayView(Mover person) {
        return ticksOfTurn > 1 && turn.contains(person);
    }

    /** The members whose turn it is. */
    List<Member> viewers(Party party) {
        return party.present().stream().filter(this::hasTurn).toList();
    }

    private boolean hasTurn(Member member) {
        return !Collections.disjoint(turn, member.movers());
    }

    /** One tick of a turn, for which the other members keep out of the way. */
    void step(Party party) {
        ticksOfTurn++;
        holdBack(party);
    }

    /** Whoever has no turn keeps to their waiting place, and goes back to it when jostled. */
    void holdBack(Party party) {
        for (int i = 0; i < party.present().size(); i++) {
            Member member = party.present().get(i);
            Point at = member.mover.position();
            if (i == waitingPlaces.size()) {
                waitingPlaces.add(at);
            }
            if (hasTurn(member)) {
                continue;
            }
            if (at.distance(waitingPlaces.get(i)) > BACK_IN_LINE + member.tail()) {
                member.walkTo(waitingPlaces.get(i), party.speed());
            } else {
                member.stand(draw.nearest(at));
            }
        }
    }
}
