package org.footfall.perception.coherence;

import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongDoubleHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.LongPredicate;
import org.apache.commons.lang3.ArrayUtils;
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

    private final LongDoubleHashMap odds;
    private final LongDoubleHashMap merged = new LongDoubleHashMap();
    private final IntObjectHashMap<int[]> groups = new IntObjectHashMap<>();

    private Verdicts(int pairs) {
        odds = new LongDoubleHashMap(pairs);
    }

    /** On all pairs that are together, and on those others that came near and whose key is {@code wanted}. */
    static List<Pair> on(List<Measured> pairs, Weights weights, LongPredicate wanted) {
        addCompany(pairs, Weights.values(weights.alone()));
        double[] inCompany = Weights.values(weights.inCompany());
        Verdicts verdicts = new Verdicts(pairs.size());
        pairs.forEach(pair -> verdicts.odds.put(pair.key(), pair.odds(inCompany)));
        verdicts.agglomerate(pairs);
        return pairs.stream()
                .filter(pair -> (pair.nearest() <= LISTED && wanted.test(pair.key()))
                        || verdicts.merged.containsKey(pair.key()))
                .map(verdicts::verdict)
                .toList();
    }

    static double probability(double odds) {
        return 1 / (1 + FastMath.exp(-odds));
    }

    /** Fills in each pair's cues of company, from the odds of all pairs alone. */
    static void addCompany(List<Measured> pairs, double[] alone) {
        IntObjectHashMap<LikelyCompanions> likely = new IntObjectHashMap<>();
        pairs.forEach(pair -> addIfLikely(pair.key(), pair.odds(alone), likely));
        pairs.forEach(pair -> addCompany(pair, likely));
    }

    private static void addIfLikely(long key, double odds, IntObjectHashMap<LikelyCompanions> likely) {
        if (odds > UNLIKELY) {
            companions(Pair.first(key), likely).add(Pair.second(key), probability(odds));
            companions(Pair.second(key), likely).add(Pair.first(key), probability(odds));
        }
    }

    private static LikelyCompanions companions(int id, IntObjectHashMap<LikelyCompanions> likely) {
        LikelyCompanions known = likely.get(id);
        if (known == null) {
            known = new LikelyCompanions();
            likely.put(id, known);
        }
        return known;
    }

    private static void addCompany(Measured pair, IntObjectHashMap<LikelyCompanions> likely) {
        int a = Pair.first(pair.key());
        int b = Pair.second(pair.key());
        LikelyCompanions ofA = companions(a, likely);
        LikelyCompanions ofB = companions(b, likely);
        double best = 0;
        double links = 0;
        for (int third = 0; third < ofA.size(); third++) {
            double link = ofA.link(third, ofB);
            best = Math.max(best, link);
            links += link;
        }
        double[] cues = pair.cues();
        cues[Cue.BEST_LINK.index()] = best;
        cues[Cue.LINKS.index()] = FastMath.log1p(links);
        cues[Cue.LINKS_BY_DISTANCE.index()] = cues[Cue.LINKS.index()] * cues[Cue.DISTANCE.index()];
        cues[Cue.RIVALS.index()] = ofA.rival(b, ofB) + ofB.rival(a, ofA);
        cues[Cue.RIVALS_BY_CROWDING.index()] = cues[Cue.RIVALS.index()] * cues[Cue.CROWDING.index()];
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
            if (!merged.containsKey(merge.key)) {
                mergeOrRequeue(merge, queue);
            }
        }
    }

    private void mergeOrRequeue(Merge merge, PriorityQueue<Merge> queue) {
        int[] one = group(Pair.first(merge.key));
        int[] other = group(Pair.second(merge.key));
        long[] across = across(one, other);
        double joint = jointOdds(across);
        if (joint > merge.odds - 1e-9) {
            for (long key : across) {
                merged.put(key, joint);
            }
            int[] both = ArrayUtils.addAll(one, other);
            Arrays.sort(both);
            for (int member : both) {
                groups.put(member, both);
            }
        } else if (joint > LEAST_ODDS) {
            queue.add(new Merge(joint, merge.key));
        }
    }

    /** The keys of the pairs that have met, with one member in each group. */
    private long[] across(int[] one, int[] other) {
        LongArrayList keys = new LongArrayList();
        for (int a : one) {
            for (int b : other) {
                if (odds.containsKey(Pair.key(a, b))) {
                    keys.add(Pair.key(a, b));
                }
            }
        }
        return keys.toArray();
    }

    private double jointOdds(long[] across) {
        DoubleSummaryStatistics seen = new DoubleSummaryStatistics();
        for (long key : across) {
            seen.accept(Math.max(HOPELESS, odds.get(key)));
        }
        return BEST_PAIR * seen.getMax() + (1 - BEST_PAIR) * seen.getAverage();
    }

    /** In order of id. */
    private int[] group(int id) {
        return groups.getOrDefault(id, new int[] {id});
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
                group(Pair.first(key))[0]);
    }
}
