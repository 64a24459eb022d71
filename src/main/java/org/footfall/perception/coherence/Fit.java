package org.footfall.perception.coherence;

import java.util.Comparator;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Histogram;

/** Fits the laws to histograms by least squares. As in the paper, the search is by golden sections. */
public final class Fit {
    private static final int ROUNDS = 6;
    private static final int COARSE_STEPS = 12;
    private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;
    private static final double TOLERANCE = 1e-4;

    private Fit() {}

    public static PairModel model(IndicatorHistograms seen) {
        Density.Rice spacing = rice(seen.companions.distance());
        return new PairModel(
                spacing.nu(),
                spacing.sigma(),
                kappa(seen.companions.theta(), Density.Aligned::new),
                kappa(seen.strangers.theta(), Density.Aligned::new),
                kappa(seen.sideBySide.phi(), Density.Abreast::new),
                kappa(seen.tandem.phi(), Density.InLine::new));
    }

    /** Fits ν and σ in turn. */
    public static Density.Rice rice(Histogram distances) {
        Density.Rice fit = new Density.Rice(0.7, 0.3);
        for (int round = 0; round < ROUNDS; round++) {
            double sigma = fit.sigma();
            double nu = best(distances, value -> new Density.Rice(value, sigma), 0, 2);
            fit = new Density.Rice(nu, best(distances, value -> new Density.Rice(nu, value), 0.01, 1));
        }
        return fit;
    }

    /** On the histogram of the angle, whose density is finite where that of the cosine is not. */
    public static double kappa(IndicatorHistograms.Angles angles, DoubleFunction<Density> law) {
        return FastMath.expm1(best(angles.radians(), value -> law.apply(FastMath.expm1(value)), 0, 6.9));
    }

    /** NaN for an empty histogram. A coarse pass first finds the valley, since far from it the error is flat. */
    private static double best(Histogram seen, DoubleFunction<Density> law, double least, double most) {
        if (seen.total() == 0) {
            return Double.NaN;
        }
        DoubleUnaryOperator error = value -> squaredError(seen, law.apply(value));
        double step = (most - least) / COARSE_STEPS;
        double[] errors = IntStream.rangeClosed(0, COARSE_STEPS)
                .mapToDouble(k -> error.applyAsDouble(least + k * step))
                .toArray();
        int valley = IntStream.rangeClosed(0, COARSE_STEPS)
                .boxed()
                .min(Comparator.comparingDouble(k -> errors[k]))
                .orElseThrow();
        double low = least + Math.max(0, valley - 1) * step;
        double high = least + Math.min(COARSE_STEPS, valley + 1) * step;
        while (high - low > TOLERANCE) {
            double cut = GOLDEN * (high - low);
            if (error.applyAsDouble(high - cut) < error.applyAsDouble(low + cut)) {
                high = low + cut;
            } else {
                low = high - cut;
            }
        }
        return (low + high) / 2;
    }

    private static double squaredError(Histogram seen, Density law) {
        double sum = 0;
        for (int bin = 0; bin < seen.bins(); bin++) {
            double error = law.mass(seen.edge(bin), seen.edge(bin + 1)) / seen.width() - seen.density(bin);
            sum += error * error;
        }
        return sum;
    }
}
