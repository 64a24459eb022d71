package org.footfall.perception.coherence;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.footfall.math.Histogram;
import org.footfall.math.Plane;
import org.footfall.math.RandomStream;
import org.footfall.track.Frame;
import org.footfall.track.Pair;
import org.footfall.track.Relation;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;
import org.footfall.track.TrackTable;

/** The indicators of tracks, by the relation that each pair is given. */
public final class IndicatorHistograms {
    private static final int ANGLE_BINS = 50;

    /** Strangers are sampled, since their pairs grow with the square of the crowd. */
    private static final int STRANGERS_PER_TRACK = 3;

    /** One angle, binned both as itself and by its cosine. */
    public record Angles(Histogram radians, Histogram cosines) {
        Angles() {
            this(new Histogram(0, Math.PI, ANGLE_BINS), new Histogram(-1, 1, ANGLE_BINS));
        }

        void add(double cosine) {
            radians.add(Plane.bearing(cosine, Math.sqrt(Plane.positive(1 - cosine * cosine))));
            cosines.add(cosine);
        }
    }

    /** The indicators of one class of pairs. */
    public record Sample(Histogram distance, Angles theta, Angles phi) {
        Sample(double farthest, int bins) {
            this(new Histogram(0, farthest, bins), new Angles(), new Angles());
        }

        void add(Indicators seen) {
            distance.add(seen.distance());
            if (seen.hasAngles()) {
                theta.add(seen.cosTheta());
                phi.add(seen.cosPhiA());
                phi.add(seen.cosPhiB());
            }
        }
    }

    public final Sample companions = new Sample(2, 40);
    public final Sample sideBySide = new Sample(2, 40);
    public final Sample tandem = new Sample(2, 40);
    public final Sample strangers;

    private final RandomStream dice = new RandomStream(0);

    public IndicatorHistograms(double farthest) {
        strangers = new Sample(farthest, 50);
    }

    /** Adds tracks after the paper's preprocessing. {@code relations} holds the coherent pairs by {@link Pair#key}. */
    public void add(TrackTable tracks, Map<Long, Relation> relations) {
        Preprocessor.play(tracks, sink(relations));
    }

    /** The same for frames that are already preprocessed. */
    public TrackSink sink(Map<Long, Relation> relations) {
        Map<Integer, List<Long>> pairsOf = relations.keySet().stream().collect(Collectors.groupingBy(Pair::first));
        return frame -> add(frame, relations, pairsOf);
    }

    public void add(Indicators seen, Relation relation) {
        (relation.isCoherent() ? companions : strangers).add(seen);
        if (relation == Relation.TANDEM || relation == Relation.SIDE_BY_SIDE) {
            (relation == Relation.TANDEM ? tandem : sideBySide).add(seen);
        }
    }

    private void add(Frame frame, Map<Long, Relation> relations, Map<Integer, List<Long>> pairsOf) {
        IntObjectHashMap<Track> byId = new IntObjectHashMap<>();
        frame.tracks().forEach(track -> byId.put(track.id(), track));
        for (Track track : frame.tracks()) {
            addCompanions(track, pairsOf.getOrDefault(track.id(), List.of()), byId, relations);
            addStrangers(track, frame, relations);
        }
    }

    private void addCompanions(
            Track track, List<Long> keys, IntObjectHashMap<Track> byId, Map<Long, Relation> relations) {
        for (long key : keys) {
            if (byId.containsKey(Pair.second(key))) {
                add(Indicators.of(track, byId.get(Pair.second(key))), relations.getOrDefault(key, Relation.NONE));
            }
        }
    }

    private void addStrangers(Track track, Frame frame, Map<Long, Relation> relations) {
        for (int k = 0; k < STRANGERS_PER_TRACK; k++) {
            Track other = dice.pick(frame.tracks());
            if (other.id() != track.id() && !relations.containsKey(Pair.key(track.id(), other.id()))) {
                strangers.add(Indicators.of(track, other));
            }
        }
    }
}
