package org.footfall.perception.coherence;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.List;
import org.footfall.math.CellList;
import org.footfall.track.Frame;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;

/** Keeps an {@link Encounter} for each two tracks that come near each other, so the cost grows with the neighbours. */
final class Encounters implements TrackSink {
    private final IntObjectHashMap<TrackSummary> lives = new IntObjectHashMap<>();
    private List<Encounter> all = new ArrayList<>();
    private final CellList cells = new CellList(Encounter.NEAR);
    private long now;

    @Override
    public void frame(Frame frame) {
        now = frame.tick();
        cells.rebuild(frame.tracks(), Track::x, Track::y);
        // Each needs the crowding of both its tracks.
        near(moved(frame.tracks())).forEach(Encounter::add);
    }

    private TrackSummary[] moved(List<Track> tracks) {
        TrackSummary[] present = new TrackSummary[tracks.size()];
        for (int k = 0; k < present.length; k++) {
            present[k] = moved(tracks.get(k));
        }
        return present;
    }

    private TrackSummary moved(Track track) {
        TrackSummary life = lives.get(track.id());
        if (life == null) {
            life = new TrackSummary(now, track);
            lives.put(track.id(), life);
        }
        life.add(now, track);
        return life;
    }

    private List<Encounter> near(TrackSummary[] present) {
        List<Encounter> near = new ArrayList<>(4 * present.length);
        for (TrackSummary life : present) {
            findNear(life, present, near);
        }
        return near;
    }

    private void findNear(TrackSummary life, TrackSummary[] present, List<Encounter> near) {
        int count = cells.near(life.x, life.y, Encounter.NEAR);
        life.setNeighbours(count - 1);
        for (int k = 0; k < count; k++) {
            TrackSummary other = present[cells.found(count - 1 - k)];
            if (other.id > life.id) {
                near.add(between(life, other));
            }
        }
    }

    private Encounter between(TrackSummary first, TrackSummary second) {
        Encounter encounter = first.encounters.get(second.id);
        if (encounter == null) {
            encounter = new Encounter(first, second);
            first.encounters.put(second.id, encounter);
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
    IntHashSet settled() {
        IntHashSet settled = new IntHashSet();
        for (var life : lives) {
            if (life.value.end <= now - TrackSummary.TICKS_APART) {
                settled.add(life.key);
            }
        }
        return settled;
    }

    void forget(IntHashSet ids) {
        lives.removeAll(ids);
        List<Encounter> kept = new ArrayList<>(all.size());
        for (Encounter encounter : all) {
            if (ids.contains(encounter.second.id)) {
                encounter.first.encounters.remove(encounter.second.id);
            } else if (!ids.contains(encounter.first.id)) {
                kept.add(encounter);
            }
        }
        all = kept;
    }
}
