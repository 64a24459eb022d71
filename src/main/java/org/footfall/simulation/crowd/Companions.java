package org.footfall.simulation.crowd;

import java.util.List;
import java.util.function.Consumer;
import org.footfall.simulation.walking.Mover;
import org.footfall.track.Pair;
import org.footfall.track.Relation;

/** Works out the true pairs: every two bodies of a party that were on the floor together. */
final class Companions {
    private Companions() {}

    static void pairs(Party party, long now, Consumer<Pair> each) {
        List<Mover> movers = party.members.stream()
                .flatMap(member -> member.movers().stream())
                .filter(mover -> mover.id() > 0)
                .toList();
        for (int i = 0; i < movers.size(); i++) {
            for (Mover b : movers.subList(i + 1, movers.size())) {
                Mover a = movers.get(i);
                long start = Math.max(a.firstTick(), b.firstTick());
                long end = Math.min(now, Math.min(a.lastTick(), b.lastTick()));
                if (start <= end) {
                    Relation relation = a.hitch() == b ? Relation.TANDEM : Relation.SIDE_BY_SIDE;
                    each.accept(new Pair(
                            a.id(),
                            b.id(),
                            relation,
                            1,
                            start,
                            end,
                            movers.get(0).id()));
                }
            }
        }
    }
}
