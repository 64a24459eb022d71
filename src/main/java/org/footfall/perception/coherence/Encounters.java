package org.footfall.perception.coherence;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.CellList;
import org.footfall.track.Frame;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;

/** Keeps an {@link Encounter} for each two tracks that come near each other, so the cost grows with the neighbours. */
final class Encounters implements TrackSink {
    private final IntObjectHashMap<TrackSummary> lives = new IntObjectHashMap<>();
    private final List<Encounter> all = new ArrayList<>();
    private long now;

    @Override
    public void frame(Frame frame) {
        now = frame.tick();
        CellList cells = frame.index(Encounter.NEAR);
        List<TrackSummary> present = new ArrayList<>();
        for (Track track : frame.tracks()) {
            if (!lives.containsKey(track.id())) {
                lives.put(track.id(), new TrackSummary(now, track));
            }
            TrackSummary life = lives.get(track.id());
            life.add(now, track);
            life.crowding = FastMath.log(Math.max(1, cells.near(track.x(), track.y(), Encounter.NEAR) - 1));
            present.add(life);
        }
        for (TrackSummary life : present) {
            for (int k = cells.near(life.now.x(), life.now.y(), Encounter.NEAR) - 1; k >= 0; k--) {
                TrackSummary other = present.get(cells.found(k));
                if (other.now.id() > life.now.id()) {
                    between(life, other).add();
                }
            }
        }
    }

    private Encounter between(TrackSummary first, TrackSummary second) {
        Encounter encounter = first.encounters.get(second.now.id());
        if (encounter == null) {
            encounter = new Encounter(first, second);
            first.encounters.put(second.now.id(), encounter);
            all.add(encounter);
        }
        return encounter;
    }

    @Override
    public void ended(int id) {
        TrackSummary life = lives.get(id);
        life.end = life.lastSeen;
    }

    /** In the order in which they met. */
    List<Measured> measure() {
        return all.stream().map(encounter -> encounter.measure(now)).toList();
    }

    /** The tracks that ended so long ago that nothing more can be learned about them. */
    Set<Integer> settled() {
        Set<Integer> settled = new HashSet<>();
        for (var life : lives) {
            if (life.value.end <= now - TrackSummary.TICKS_APART) {
                settled.add(life.key);
            }
        }
        return settled;
    }

    void forget(Set<Integer> ids) {
        ids.forEach(lives::remove);
        for (Encounter encounter : all) {
            if (ids.contains(encounter.second.now.id())) {
                encounter.first.encounters.remove(encounter.second.now.id());
            }
        }
        all.removeIf(encounter -> ids.contains(encounter.first.now.id()) || ids.contains(encounter.second.now.id()));
    }
}
