package org.footfall.perception.coherence;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.RealVector;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;

/** Fits the default model's {@link Weights} to labelled tracks, by maximum likelihood with a light ridge. */
public final class Training {
    private static final int LEAST_TICKS = 2 * Ticks.PER_SECOND;
    private static final double RIDGE = 0.02;
    private static final int MOST_ROUNDS = 50;

    /** Each scene counts as if it had this many coherent pairs, times its weight. */
    private static final double PAIRS_OF_A_SCENE = 100;

    /** The pairs of one labelled file. */
    public static final class Lesson {
        private final List<Measured> pairs;
        private final Set<Long> together;

        public Lesson(TrackTable tracks, Set<Long> together) {
            Encounters encounters = new Encounters();
            tracks.play(encounters);
            pairs = encounters.measure();
            this.together = together;
        }

        private Stream<Measured> examples() {
            return pairs.stream().filter(pair -> pair.shared().ticks() >= LEAST_TICKS);
        }
    }

    private record Example(Measured pair, boolean together, double weight) {}

    private final List<Lesson> lessons = new ArrayList<>();
    private final List<Example> examples = new ArrayList<>();

    /** Adds the files of one scene. */
    public void add(List<Lesson> scene, double weight) {
        long together = scene.stream()
                .mapToLong(lesson -> lesson.examples()
                        .filter(pair -> lesson.together.contains(pair.key()))
                        .count())
                .sum();
        double each = weight * PAIRS_OF_A_SCENE / Math.max(together, 10);
        for (Lesson lesson : scene) {
            lessons.add(lesson);
            lesson.examples()
                    .forEach(pair -> examples.add(new Example(pair, lesson.together.contains(pair.key()), each)));
        }
    }

    /** Whether there are both companions and strangers to learn from. */
    public boolean isEnough() {
        return examples.stream().map(Example::together).distinct().count() == 2;
    }

    public Weights fit() {
        double[] alone = regress(Cue.FIRST_OF_COMPANY.index());
        lessons.forEach(lesson -> Verdicts.addCompany(lesson.pairs, alone));
        return new Weights(Weights.named(alone), Weights.named(regress(Cue.COUNT)));
    }

    /** Newton's method, on the first so many cues. */
    private double[] regress(int count) {
        RealVector weights = new ArrayRealVector(count);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            double[] current = weights.toArray();
            double[] slope = weights.mapMultiply(-RIDGE).toArray();
            double[][] curvature = new double[count][count];
            IntStream.range(0, count).forEach(k -> curvature[k][k] = RIDGE);
            for (Example example : examples) {
                double[] cues = example.pair.cues();
                double chance = Verdicts.probability(example.pair.odds(current));
                for (int row = 0; row < count; row++) {
                    slope[row] += example.weight * ((example.together ? 1 : 0) - chance) * cues[row];
                    for (int k = 0; k < count; k++) {
                        curvature[row][k] += example.weight * chance * (1 - chance) * cues[row] * cues[k];
                    }
                }
            }
            RealVector step = new LUDecomposition(new Array2DRowRealMatrix(curvature, false))
                    .getSolver()
                    .solve(new ArrayRealVector(slope, false));
            weights = weights.add(step.mapMultiply(Math.min(1, 3 / step.getLInfNorm())));
            if (step.getLInfNorm() < 1e-6) {
                break;
            }
        }
        return weights.toArray();
    }
}
