package org.footfall.perception.coherence;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.footfall.math.CellList;
import org.footfall.track.Frame;
import org.footfall.track.Pair;
import org.footfall.track.Presence;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;

/**
 * Judges each pair of preprocessed tracks once, over all their time together, when the first of them ends. Only pairs
 * that come near each other are kept and reported, so the cost grows with the number of neighbours.
 */
public final class PairClassifier implements TrackSink {
    private static final double LEAST_NEAR = 3;

    private static final class Life {
        final Presence presence = new Presence();
        final SortedMap<Integer, Evidence> partners = new TreeMap<>();
    }

    private final PairModel.Laws laws;
    private final double near;
    private final Consumer<Pair> each;
    private final Groups groups;
    private final Map<Integer, Life> lives = new HashMap<>();

    public PairClassifier(PairModel.Laws laws, Consumer<Pair> each) {
        this.laws = laws;
        this.each = each;
        near = Math.max(LEAST_NEAR, laws.together().nu() + 7 * laws.together().sigma());
        groups = new Groups(each);
    }

    @Override
    public void frame(Frame frame) {
        CellList cells = frame.index(near);
        for (Track track : frame.tracks()) {
            Life life = life(track.id());
            life.presence.add(frame.tick());
            for (int k = cells.near(track.x(), track.y(), near) - 1; k >= 0; k--) {
                Track other = frame.tracks().get(cells.found(k));
                if (other.id() > track.id()) {
                    life.partners
                            .computeIfAbsent(other.id(), id -> meet(id, track.id()))
                            .add(Indicators.of(track, other), laws);
                }
            }
        }
    }

    /** The verdicts so far on the pairs of which both are still there. They have no groups yet. */
    List<Pair> running() {
        List<Pair> pairs = new ArrayList<>();
        new TreeMap<>(lives)
                .forEach((id, life) -> life.partners
                        .tailMap(id)
                        .forEach((partner, evidence) -> pairs.add(evidence.verdict(
                                Pair.key(id, partner), life.presence.overlap(life(partner).presence), laws))));
        return pairs;
    }

    private Life life(int id) {
        return lives.computeIfAbsent(id, any -> new Life());
    }

    private Evidence meet(int id, int partner) {
        return life(id).partners.computeIfAbsent(partner, any -> new Evidence());
    }

    @Override
    public void ended(int id) {
        Life life = life(id);
        life.partners.forEach((partner, evidence) -> {
            Life other = life(partner);
            other.partners.remove(id);
            Pair pair = evidence.verdict(Pair.key(id, partner), life.presence.overlap(other.presence), laws);
            if (pair.relation().isCoherent()) {
                groups.add(pair);
            } else {
                each.accept(pair);
            }
        });
        lives.remove(id);
        groups.ended(id);
    }
}
