package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.footfall.track.Ticks;

/** Lets each party decide twice a second, a fifth of them at each tick. One with nothing left to decide is in no list. */
final class Decisions {
    private static final int TICKS = 5;
    static final double SECONDS = TICKS * Ticks.SECONDS;

    private final List<List<Party>> byTick =
            Stream.<List<Party>>generate(ArrayList::new).limit(TICKS).toList();
    private final List<Party> entering = new ArrayList<>();
    private int nextList;

    /** Call when a member enters, since it needs orders at that very tick. */
    void enter(Party party) {
        if (entering.isEmpty() || entering.get(entering.size() - 1) != party) {
            entering.add(party);
        }
    }

    /** Has a party decide again, if it had stopped. Call it for all when an exhibit's {@link Draw#peak} rises. */
    void wake(Party party) {
        if (!party.isScheduled) {
            party.isScheduled = true;
            byTick.get(nextList).add(party);
            nextList = (nextList + 1) % TICKS;
        }
    }

    /** Call at each tick, after the arrivals. */
    void make(long tick) {
        double now = Ticks.seconds(tick);
        List<Party> due = byTick.get((int) (tick % TICKS));
        int kept = 0;
        for (int i = 0; i < due.size(); i++) {
            Party party = due.get(i);
            party.isScheduled = party.decide(now);
            if (party.isScheduled) {
                due.set(kept++, party);
            }
        }
        due.subList(kept, due.size()).clear();
        for (Party party : entering) {
            if (party.decide(now)) {
                wake(party);
            }
        }
        entering.clear();
    }

    /** How many parties have something left to decide. */
    int size() {
        return byTick.stream().mapToInt(List::size).sum();
    }
}
