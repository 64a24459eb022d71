package org.footfall.analysis.scoring;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiPredicate;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Text;
import org.footfall.math.Ratio;
import org.footfall.track.Pair;
import org.footfall.track.Relation;
import org.footfall.track.Sample;
import org.jspecify.annotations.Nullable;

/**
 * Scores pairs. One counts when its two exist together for 2 s. A true pair with a missed track is a miss, and a pair
 * found on a ghost, or on the spare piece of a broken track, is a false positive.
 */
public final class PairEvaluation {
    private static final double LEAST_SECONDS = 2 - Sample.SAME_TIME;

    private final Map<Relation, Map<Relation, Integer>> confusion = new EnumMap<>(Relation.class);
    private int uncounted;

    /** Both maps hold coherent pairs by {@link Pair#key}. */
    public PairEvaluation(Map<Long, Relation> truePairs, Map<Long, Relation> estimates, Correspondence ids) {
        Map<Long, Relation> found = new HashMap<>();
        estimates.forEach((key, relation) -> {
            if (ids.tracksTogether(key) >= LEAST_SECONDS) {
                Integer a = ids.bodyOf(Pair.first(key));
                Integer b = ids.bodyOf(Pair.second(key));
                if (a != null && b != null && truePairs.containsKey(Pair.key(a, b))) {
                    found.put(Pair.key(a, b), relation);
                } else {
                    tally(Relation.NONE, relation);
                }
            }
        });
        truePairs.forEach((key, relation) -> {
            if (ids.bodiesTogether(key) >= LEAST_SECONDS) {
                tally(relation, found.getOrDefault(key, Relation.NONE));
            } else {
                uncounted++;
            }
        });
    }

    private void tally(Relation truth, Relation estimate) {
        confusion.computeIfAbsent(truth, any -> new EnumMap<>(Relation.class)).merge(estimate, 1, Integer::sum);
    }

    private int count(BiPredicate<Relation, Relation> test) {
        int count = 0;
        for (Map.Entry<Relation, Map<Relation, Integer>> row : confusion.entrySet()) {
            for (Map.Entry<Relation, Integer> cell : row.getValue().entrySet()) {
                count += test.test(row.getKey(), cell.getKey()) ? cell.getValue() : 0;
            }
        }
        return count;
    }

    public Metrics.PairScores scores(Metrics.@Nullable PairScores onTrueTracks) {
        int hits = count((truth, estimate) -> truth.isCoherent() && estimate.isCoherent());
        int falseAlarms = count((truth, estimate) -> !truth.isCoherent());
        int misses = count((truth, estimate) -> !estimate.isCoherent());
        int withFormation = hits - count((truth, estimate) -> truth == Relation.GROUP && estimate.isCoherent());
        Map<String, Map<String, Integer>> table = new LinkedHashMap<>();
        confusion.forEach((truth, row) ->
                row.forEach((estimate, count) -> table.computeIfAbsent(Text.label(truth), any -> new LinkedHashMap<>())
                        .put(Text.label(estimate), count)));
        return new Metrics.PairScores(
                Ratio.of(hits, hits + falseAlarms),
                Ratio.of(hits, hits + misses),
                Ratio.of(2.0 * hits, 2 * hits + falseAlarms + misses),
                Ratio.of(count((truth, estimate) -> truth == estimate && truth != Relation.GROUP), withFormation),
                hits,
                falseAlarms,
                misses,
                uncounted,
                table,
                onTrueTracks);
    }
}
