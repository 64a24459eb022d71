package org.footfall.coherence;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.footfall.math.Dice;
import org.footfall.math.Histogram;
import org.footfall.track.Frame;
import org.footfall.track.Pair;
import org.footfall.track.Relation;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;
import org.jspecify.annotations.Nullable;

/** The indicators of preprocessed tracks, by the relation that each pair is given. */
public final class IndicatorHistograms implements TrackSink {
    private static final int ANGLE_BINS = 50;

    /** Strangers are sampled, since their pairs grow with the square of the crowd. */
    private static final int STRANGERS_PER_TRACK = 3;

    public final Histogram together = new Histogram(0, 2, 40);
    public final Histogram apart;
    public final Histogram alignedTogether = cosines();
    public final Histogram alignedApart = cosines();
    public final Histogram sideBySide = cosines();
    public final Histogram tandem = cosines();

    private final Map<Long, Relation> relations;
    private final Map<Integer, List<Integer>> partners = new HashMap<>();
    private final Dice dice = new Dice(0);

    /** {@code relations} holds the coherent pairs by {@link Pair#key}. */
    public IndicatorHistograms(Map<Long, Relation> relations, double farthest) {
        this.relations = relations;
        apart = new Histogram(0, farthest, 50);
        relations
                .keySet()
                .forEach(key -> partners.computeIfAbsent(Pair.first(key), id -> new ArrayList<>())
                        .add(Pair.second(key)));
    }

    private static Histogram cosines() {
        return new Histogram(-1, 1, ANGLE_BINS);
    }

    @Override
    public void frame(Frame frame) {
        IntObjectHashMap<Track> byId = new IntObjectHashMap<>();
        frame.tracks().forEach(track -> byId.put(track.id(), track));
        for (Track track : frame.tracks()) {
            for (int partner : partners.getOrDefault(track.id(), List.of())) {
                if (byId.containsKey(partner)) {
                    addCompanions(
                            Indicators.of(track, byId.get(partner)), relations.get(Pair.key(track.id(), partner)));
                }
            }
            for (int k = 0; k < STRANGERS_PER_TRACK; k++) {
                Track other = dice.pick(frame.tracks());
                if (other.id() != track.id() && !relations.containsKey(Pair.key(track.id(), other.id()))) {
                    add(Indicators.of(track, other), apart, alignedApart);
                }
            }
        }
    }

    private void addCompanions(Indicators seen, @Nullable Relation relation) {
        add(seen, together, alignedTogether);
        if (seen.hasAngles() && relation != Relation.GROUP) {
            Histogram formation = relation == Relation.TANDEM ? tandem : sideBySide;
            formation.add(seen.cosPhiA());
            formation.add(seen.cosPhiB());
        }
    }

    private static void add(Indicators seen, Histogram distances, Histogram alignments) {
        distances.add(seen.distance());
        if (seen.hasAngles()) {
            alignments.add(seen.cosTheta());
        }
    }

    @Override
    public void ended(int id) {}
}
