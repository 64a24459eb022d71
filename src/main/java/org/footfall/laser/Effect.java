package org.footfall.laser;

import java.util.function.IntPredicate;
import org.footfall.math.Dice;
import org.footfall.site.Noise;
import org.footfall.site.ScannerModel;

/** One way in which a real scanner departs from exact geometry. They apply in the order in which they stand here. */
interface Effect {
    /** A jump in range of this many metres is an edge, and no slope. */
    double EDGE = 0.3;

    /** {@code dark} says which beams hit dark clothing. */
    void apply(float[] ranges, IntPredicate dark);

    /** Beams that return too little: from far away, from a surface that they graze, or from dark cloth. */
    record Dropouts(ScannerModel model, Dice dice) implements Effect {
        private static final double DARK = 5;
        private static final double GRAZING = 8;

        /** The tangent of 75 degrees of incidence. */
        private static final double GRAZING_SLOPE = 3.7;

        @Override
        public void apply(float[] ranges, IntPredicate dark) {
            Noise noise = model.noise();
            double most = Math.min(1, (noise.dropout() + noise.farDropout()) * DARK * GRAZING);
            float before = Float.NaN;
            for (int beam = 0; beam < ranges.length && most > 0; beam++) {
                float range = ranges[beam];
                double far = range / model.maxRange();
                double plain = noise.dropout() + noise.farDropout() * far * far * far;
                double draw = dice.uniform();
                if (draw < plain * DARK * GRAZING && far <= 1) {
                    double slope = Math.min(
                            Math.abs(range - before), Math.abs(range - ranges[Math.min(beam + 1, ranges.length - 1)]));
                    boolean grazing = slope > GRAZING_SLOPE * range * model.step();
                    ranges[beam] =
                            draw < plain * (dark.test(beam) ? DARK : 1) * (grazing ? GRAZING : 1) ? Float.NaN : range;
                }
                before = range;
            }
        }
    }

    /** A beam that falls partly on an edge and partly on what is behind gives a range in between. */
    record MixedPixels(double chance, Dice dice) implements Effect {
        @Override
        public void apply(float[] ranges, IntPredicate dark) {
            for (int beam = 1; beam < ranges.length; beam++) {
                float jump = ranges[beam] - ranges[beam - 1];
                if (Math.abs(jump) > EDGE && Float.isFinite(jump) && dice.chance(chance)) {
                    float between = ranges[beam - 1] + (float) dice.uniform() * jump;
                    ranges[dice.chance(0.5) ? beam - 1 : beam] = between;
                    beam++;
                }
            }
        }
    }

    /** A constant bias, Gaussian error that grows with range and is shared between neighbours, and rounding. */
    record RangeError(Noise noise, double bias, Dice dice) implements Effect {
        @Override
        public void apply(float[] ranges, IntPredicate dark) {
            double perQuantum = noise.quantum() > 0 ? 1 / noise.quantum() : 0;
            double nearVariance = noise.sigma() * noise.sigma();
            double error = dice.gaussian();
            for (int beam = 0; beam < ranges.length; beam++) {
                if (Float.isFinite(ranges[beam])) {
                    double growth = noise.sigmaPerMetre() * ranges[beam];
                    double variance = nearVariance + growth * growth;
                    // Only the part that is there at any range is shared, as in the recordings.
                    double shared = noise.correlation() * nearVariance / (variance + Double.MIN_NORMAL);
                    error = shared * error + Math.sqrt(1 - shared * shared) * dice.gaussian();
                    double range = ranges[beam] + bias + error * Math.sqrt(variance);
                    ranges[beam] = (float) (perQuantum > 0 ? Math.rint(range * perQuantum) * noise.quantum() : range);
                }
            }
        }
    }

    /** As ROS has it: minus infinity for too near, and infinity for nothing in range. */
    record Limits(float least, float most) implements Effect {
        @Override
        public void apply(float[] ranges, IntPredicate dark) {
            for (int beam = 0; beam < ranges.length; beam++) {
                if (ranges[beam] > most) {
                    ranges[beam] = Float.POSITIVE_INFINITY;
                } else if (ranges[beam] < least) {
                    ranges[beam] = Float.NEGATIVE_INFINITY;
                }
            }
        }
    }
}
