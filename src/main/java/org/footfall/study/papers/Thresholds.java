package org.footfall.study.papers;

import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.perception.coherence.ObservedPair;
import org.footfall.track.Relation;

/**
 * The earlier method that the coherence paper compares itself with. A pair is coherent when it is close and its
 * velocities are aligned, and in tandem when they point along the line between the two. The paper gives no thresholds, so
 * these are the ones that best tell the training pairs apart.
 */
record Thresholds(double distance, double alignment, double inLine) {
    private static final int STEPS = 20;
    private static final double FARTHEST = 4;

    /** The means that the thresholds apply to. */
    record Means(Relation relation, double distance, double alignment, double inLine) {
        Means(ObservedPair pair) {
            this(pair.relation(), pair.meanDistance(), pair.meanAlignment(), pair.meanInLine());
        }
    }

    boolean isCoherent(Means pair) {
        return pair.distance < distance && pair.alignment > alignment;
    }

    boolean isTandem(Means pair) {
        return pair.inLine > inLine;
    }

    static Thresholds fit(List<Means> pairs) {
        Thresholds coherent = best(
                shares().flatMap(near -> shares().map(aligned -> new Thresholds(FARTHEST * near, aligned, 0))),
                each -> merit(pairs, pair -> pair.relation.isCoherent(), each::isCoherent));
        List<Means> formed = pairs.stream()
                .filter(pair -> pair.relation == Relation.TANDEM || pair.relation == Relation.SIDE_BY_SIDE)
                .toList();
        return best(
                shares().map(inLine -> new Thresholds(coherent.distance, coherent.alignment, inLine)),
                each -> merit(formed, pair -> pair.relation == Relation.TANDEM, each::isTandem));
    }

    private static Stream<Double> shares() {
        return IntStream.range(0, STEPS).mapToObj(step -> (step + 0.5) / STEPS);
    }

    /** A small training set has many ties, of which the middle one is the safest. */
    private static Thresholds best(Stream<Thresholds> choices, ToDoubleFunction<Thresholds> merit) {
        List<Thresholds> tied = choices.collect(
                        Collectors.groupingBy(merit::applyAsDouble, TreeMap::new, Collectors.toList()))
                .lastEntry()
                .getValue();
        return tied.get(tied.size() / 2);
    }

    /** The sum of the shares of each class that are told right. */
    private static double merit(List<Means> pairs, Predicate<Means> truth, Predicate<Means> test) {
        return pairs.stream()
                .collect(Collectors.partitioningBy(
                        truth, Collectors.averagingInt(pair -> test.test(pair) == truth.test(pair) ? 1 : 0)))
                .values()
                .stream()
                .mapToDouble(Double::doubleValue)
                .sum();
    }
}
