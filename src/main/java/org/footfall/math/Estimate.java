package org.footfall.math;

import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.footfall.io.Text;

/** A mean over independent runs, with the half width of its 95% interval by Student's t. That is NaN for one run. */
public record Estimate(double mean, double margin, int count) {
    /** NaN values are left out. */
    public static Estimate of(DoubleStream values) {
        SummaryStatistics sum = new SummaryStatistics();
        values.filter(Double::isFinite).forEachOrdered(sum::addValue);
        int count = (int) sum.getN();
        return new Estimate(
                sum.getMean(),
                count < 2
                        ? Double.NaN
                        : new TDistribution(null, count - 1).inverseCumulativeProbability(0.975)
                                * sum.getStandardDeviation()
                                / Math.sqrt(count),
                count);
    }

    public double low() {
        return mean - margin;
    }

    public double high() {
        return mean + margin;
    }

    @Override
    public String toString() {
        return count == 0
                ? "n/a"
                : Text.significant(mean, 3)
                        + (count < 2
                                ? ""
                                : " (" + Text.significant(low(), 3) + " to " + Text.significant(high(), 3) + ")");
    }
}
