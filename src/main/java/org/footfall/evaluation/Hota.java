package org.footfall.evaluation;

import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.LongDoubleHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.footfall.math.Plane;
import org.footfall.track.Pair;

/** Higher order tracking accuracy, averaged over likeness thresholds from 0.05 to 0.95. It takes two passes. */
final class Hota {
    private static final int THRESHOLDS = 19;

    record Scores(double hota, double detection, double association) {}

    private final Sequence sequence;
    private final IntIntHashMap truthTicks = new IntIntHashMap();
    private final IntIntHashMap trackTicks = new IntIntHashMap();
    private final LongDoubleHashMap potential = new LongDoubleHashMap();
    private final Map<Long, int[]> matches = new LinkedHashMap<>();
    private long rows;

    Hota(Sequence sequence) {
        this.sequence = sequence;
    }

    /** The first pass: how well each body and each track could go together over the whole run. */
    void align(Comparison at) {
        double[] truthSums = new double[at.truthRows().size()];
        double[] trackSums = new double[at.trackRows().size()];
        for (Comparison.Likeness likeness : at.likenesses()) {
            truthSums[likeness.truth()] += likeness.value();
            trackSums[likeness.track()] += likeness.value();
        }
        for (Comparison.Likeness likeness : at.likenesses()) {
            double union = truthSums[likeness.truth()] + trackSums[likeness.track()] - likeness.value();
            potential.addTo(sequence.key(at, likeness), likeness.value() / union);
        }
        for (int i = 0; i < truthSums.length; i++) {
            truthTicks.addTo(sequence.truth.id(at.truthRows().get(i)), 1);
        }
        for (int j = 0; j < trackSums.length; j++) {
            trackTicks.addTo(sequence.tracks.id(at.trackRows().get(j)), 1);
        }
        rows += truthSums.length + trackSums.length;
    }

    /** The second pass. */
    void match(Comparison at) {
        ToDoubleFunction<Comparison.Likeness> gain = likeness -> {
            long key = sequence.key(at, likeness);
            return jaccard(key, potential.get(key)) * likeness.value();
        };
        for (Comparison.Likeness match : at.match(gain)) {
            int[] counts = matches.computeIfAbsent(sequence.key(at, match), key -> new int[THRESHOLDS]);
            for (int level = 0; level < THRESHOLDS; level++) {
                counts[level] += 1 - Plane.under(match.value(), 0.05 + 0.05 * level - Comparison.EPSILON);
            }
        }
    }

    private double jaccard(long key, double shared) {
        return shared / (truthTicks.get(Pair.first(key)) + trackTicks.get(Pair.second(key)) - shared);
    }

    Scores scores() {
        double hota = 0;
        double detection = 0;
        double association = 0;
        for (int level = 0; level < THRESHOLDS; level++) {
            double matched = 0;
            double associated = 0;
            for (Map.Entry<Long, int[]> entry : matches.entrySet()) {
                int count = entry.getValue()[level];
                matched += count;
                associated += count * jaccard(entry.getKey(), count);
            }
            double detected = matched / Math.max(1, rows - matched);
            associated /= Math.max(1, matched);
            hota += Math.sqrt(detected * associated) / THRESHOLDS;
            detection += detected / THRESHOLDS;
            association += associated / THRESHOLDS;
        }
        return new Scores(hota, detection, association);
    }
}
