package org.footfall.perception.coherence;

import com.carrotsearch.hppc.LongDoubleHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.math3.util.FastMath;
import org.footfall.track.Pair;
import org.footfall.track.Relation;

/**
 * Judges pairs together. Each pair's odds are corrected for its company, and groups then grow by agglomeration: the two
 * with the best odds across them merge, for as long as those are good enough.
 */
final class Verdicts {
    /** A little under even odds, as suits a rare class that is scored by F1. */
    private static final double LEAST_ODDS = -0.3;

    /** The odds across two groups are this much those of their best pair, and the rest the mean. Far members are loose. */
    private static final double BEST_PAIR = 0.3;

    /** Odds below this count as this, and such a pair is nobody's company. */
    private static final double HOPELESS = -8;

    private static final double UNLIKELY = -3;

    /** Pairs that never came this near, and are not together, are not reported. */
    private static final double LISTED = 3;

    private record Merge(double odds, long key) {}

    private final LongDoubleHashMap odds = new LongDoubleHashMap();
    private final LongDoubleHashMap merged = new LongDoubleHashMap();
    private final Map<Integer, List<Integer>> groups = new HashMap<>();

    private Verdicts() {}

    static List<Pair> on(List<Measured> pairs, Weights weights) {
        addCompany(pairs, Weights.values(weights.alone()));
        double[] inCompany = Weights.values(weights.inCompany());
        Verdicts verdicts = new Verdicts();
        pairs.forEach(pair -> verdicts.odds.put(pair.key(), pair.odds(inCompany)));
        verdicts.agglomerate(pairs);
        return pairs.stream()
                .filter(pair -> pair.nearest() <= LISTED || verdicts.merged.containsKey(pair.key()))
                .map(verdicts::verdict)
                .toList();
    }

    static double probability(double odds) {
        return 1 / (1 + FastMath.exp(-odds));
    }

    /** Fills in each pair's cues of company, from the odds of all pairs alone. */
    static void addCompany(List<Measured> pairs, double[] alone) {
        Map<Integer, Map<Integer, Double>> likely = new HashMap<>();
        for (Measured pair : pairs) {
            double odds = pair.odds(alone);
            if (odds > UNLIKELY) {
                int a = Pair.first(pair.key());
                int b = Pair.second(pair.key());
                likely.computeIfAbsent(a, any -> new TreeMap<>()).put(b, probability(odds));
                likely.computeIfAbsent(b, any -> new TreeMap<>()).put(a, probability(odds));
            }
        }
        for (Measured pair : pairs) {
            int a = Pair.first(pair.key());
            int b = Pair.second(pair.key());
            Map<Integer, Double> ofA = likely.getOrDefault(a, Map.of());
            Map<Integer, Double> ofB = likely.getOrDefault(b, Map.of());
            double best = 0;
            double links = 0;
            for (Map.Entry<Integer, Double> third : ofA.entrySet()) {
                double link = Math.min(third.getValue(), ofB.getOrDefault(third.getKey(), 0.0));
                best = Math.max(best, link);
                links += link;
            }
            double[] cues = pair.cues();
            cues[Cue.BEST_LINK.index()] = best;
            cues[Cue.LINKS.index()] = FastMath.log1p(links);
            cues[Cue.LINKS_BY_DISTANCE.index()] = cues[Cue.LINKS.index()] * cues[Cue.DISTANCE.index()];
            cues[Cue.RIVALS.index()] = rival(ofA, ofB, b) + rival(ofB, ofA, a);
            cues[Cue.RIVALS_BY_CROWDING.index()] = cues[Cue.RIVALS.index()] * cues[Cue.CROWDING.index()];
        }
    }

    private static double rival(Map<Integer, Double> own, Map<Integer, Double> others, int other) {
        double most = 0;
        for (Map.Entry<Integer, Double> third : own.entrySet()) {
            if (third.getKey() != other) {
                most = Math.max(most, third.getValue() * (1 - others.getOrDefault(third.getKey(), 0.0)));
            }
        }
        return most;
    }

    private void agglomerate(List<Measured> pairs) {
        PriorityQueue<Merge> queue = new PriorityQueue<>(
                Comparator.comparingDouble(Merge::odds).reversed().thenComparingLong(Merge::key));
        pairs.stream()
                .map(pair -> new Merge(odds.get(pair.key()), pair.key()))
                .filter(merge -> merge.odds > LEAST_ODDS)
                .forEach(queue::add);
        while (!queue.isEmpty()) {
            Merge merge = queue.remove();
            if (merged.containsKey(merge.key)) {
                continue;
            }
            List<Integer> one = group(Pair.first(merge.key));
            List<Integer> other = group(Pair.second(merge.key));
            long[] across = one.stream()
                    .flatMapToLong(a -> other.stream().mapToLong(b -> Pair.key(a, b)))
                    .filter(odds::containsKey)
                    .toArray();
            DoubleSummaryStatistics seen = Arrays.stream(across)
                    .mapToDouble(key -> Math.max(HOPELESS, odds.get(key)))
                    .summaryStatistics();
            double joint = BEST_PAIR * seen.getMax() + (1 - BEST_PAIR) * seen.getAverage();
            if (joint > merge.odds - 1e-9) {
                Arrays.stream(across).forEach(key -> merged.put(key, joint));
                List<Integer> both =
                        Stream.concat(one.stream(), other.stream()).sorted().toList();
                both.forEach(member -> groups.put(member, both));
            } else if (joint > LEAST_ODDS) {
                queue.add(new Merge(joint, merge.key));
            }
        }
    }

    private List<Integer> group(int id) {
        return groups.getOrDefault(id, List.of(id));
    }

    private Pair verdict(Measured pair) {
        long key = pair.key();
        boolean together = merged.containsKey(key);
        double chance = probability(together ? merged.get(key) : Math.min(LEAST_ODDS, odds.get(key)));
        return new Pair(
                Pair.first(key),
                Pair.second(key),
                together ? pair.formation() : Relation.NONE,
                chance,
                pair.shared().start(),
                pair.shared().end(),
                group(Pair.first(key)).get(0));
    }
}
