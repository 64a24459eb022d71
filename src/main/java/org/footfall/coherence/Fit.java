package org.footfall.coherence;

import java.util.function.DoubleFunction;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.univariate.BrentOptimizer;
import org.apache.commons.math3.optim.univariate.SearchInterval;
import org.apache.commons.math3.optim.univariate.UnivariateObjectiveFunction;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Histogram;

/** Fits the laws to histograms by least squares. The search is Brent's, a golden-section search with parabolic steps. */
public final class Fit {
    private static final int ROUNDS = 6;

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
            double nu = best(distances, value -> new Density.Rice(value, sigma), 0, 2, fit.nu());
            fit = new Density.Rice(nu, best(distances, value -> new Density.Rice(nu, value), 0.01, 1, sigma));
        }
        return fit;
    }

    /** On the histogram of the angle, whose density is finite where that of the cosine is not. */
    public static double kappa(IndicatorHistograms.Angles angles, DoubleFunction<Density> law) {
        return FastMath.expm1(best(angles.radians(), value -> law.apply(FastMath.expm1(value)), 0, 6.9, 2));
    }

    /** NaN for an empty histogram. */
    private static double best(Histogram seen, DoubleFunction<Density> law, double least, double most, double start) {
        if (seen.total() == 0) {
            return Double.NaN;
        }
        return new BrentOptimizer(1e-6, 1e-6)
                .optimize(
                        new UnivariateObjectiveFunction(value -> squaredError(seen, law.apply(value))),
                        new SearchInterval(least, most, start),
                        GoalType.MINIMIZE,
                        new MaxEval(500))
                .getPoint();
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
