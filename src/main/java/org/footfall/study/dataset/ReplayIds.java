package org.footfall.study.dataset;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.footfall.scenario.Playback;
import org.footfall.scenario.Scenario;
import org.footfall.simulation.laser.Labels;
import org.footfall.track.Pair;
import org.footfall.track.Relation;
import org.footfall.track.Samples;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;

/** Keeps the ids of replayed bodies clear of the label of a mixed pixel. */
final class ReplayIds {
    private ReplayIds() {}

    /** The same scenario, in which a replayed track 0 has the id after the highest. */
    static Scenario withoutZero(Scenario given) {
        Playback playback = given.playback();
        if (playback == null || !playback.tracks().spans().containsKey(Labels.MIXED)) {
            return given;
        }
        return new Scenario(
                given.name(),
                given.duration(),
                given.site(),
                given.attractions(),
                given.arrivals(),
                given.capacity(),
                withoutZero(playback),
                given.rig(),
                given.controller(),
                given.notices(),
                given.resolved());
    }

    private static Playback withoutZero(Playback given) {
        TrackTable tracks = given.tracks();
        int spare = Math.incrementExact(tracks.spans().lastKey());
        IntUnaryOperator renamed = id -> id == Labels.MIXED ? spare : id;
        Samples samples = new Samples();
        for (int row = 0; row < tracks.size(); row++) {
            samples.add(
                    Ticks.seconds(tracks.tick(row)),
                    renamed.applyAsInt(tracks.id(row)),
                    tracks.x(row),
                    tracks.y(row),
                    tracks.kind(row));
        }
        Map<Long, Relation> labelled = given.pairs();
        Map<Long, Relation> pairs = new TreeMap<>();
        if (labelled != null) {
            labelled.forEach((key, relation) -> pairs.put(
                    Pair.key(renamed.applyAsInt(Pair.first(key)), renamed.applyAsInt(Pair.second(key))), relation));
        }
        return new Playback(samples.table(), labelled == null ? null : pairs, given.files());
    }
}
