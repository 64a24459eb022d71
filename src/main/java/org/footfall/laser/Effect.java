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
            double most = (noise.dropout() + noise.farDropout()) * DARK * GRAZING;
            double perMetre = 1 / model.maxRange();
            float before = Float.NaN;
            for (int beam = 0; beam < ranges.length && most > 0; beam++) {
                float range = ranges[beam];
                double far = range * perMetre;
                double plain = noise.dropout() + noise.farDropout() * far * far * far;
                double draw = dice.uniform();
                float next = ranges[Math.min(beam + 1, ranges.length - 1)];
                double slope = GRAZING_SLOPE * range * model.step();
                // Surfaces are long and draws are not, so this order leaves the processor fewest surprises.
                double chance =
                        Math.abs(range - before) > slope && Math.abs(range - next) > slope ? plain * GRAZING : plain;
                if (draw < chance * DARK && far <= 1 && (draw < chance || dark.test(beam))) {
                    ranges[beam] = Float.NaN;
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
    final class RangeError implements Effect {
        private final Noise noise;
        private final double bias;
        private final Dice dice;

        /** For each beam: the deviation of its error, and the parts of that which are its neighbour's and its own. */
        private final double[] deviation;

        private final double[] shared;
        private final double[] own;

        RangeError(Noise noise, int beams, double bias, Dice dice) {
            this.noise = noise;
            this.bias = bias;
            this.dice = dice;
            deviation = new double[beams];
            shared = new double[beams];
            own = new double[beams];
        }

        @Override
        public void apply(float[] ranges, IntPredicate dark) {
            weigh(ranges);
            double perQuantum = noise.quantum() > 0 ? 1 / noise.quantum() : 0;
            double error = dice.gaussian();
            for (int beam = 0; beam < ranges.length; beam++) {
                if (Float.isFinite(ranges[beam])) {
                    error = shared[beam] * error + own[beam] * dice.gaussian();
                    double range = ranges[beam] + bias + error * deviation[beam];
                    ranges[beam] = (float) (perQuantum > 0 ? Math.rint(range * perQuantum) * noise.quantum() : range);
                }
            }
        }

        /** In plain loops of their own, which the compiler turns into vector instructions. */
        private void weigh(float[] ranges) {
            double perMetre = noise.sigmaPerMetre();
            double nearVariance = noise.sigma() * noise.sigma();
            // Only the part that is there at any range is shared, as in the recordings.
            double common = noise.correlation() * nearVariance;
            for (int beam = 0; beam < ranges.length; beam++) {
                deviation[beam] = perMetre * ranges[beam];
            }
            for (int beam = 0; beam < deviation.length; beam++) {
                double variance = nearVariance + deviation[beam] * deviation[beam];
                shared[beam] = common / (variance + Double.MIN_NORMAL);
                deviation[beam] = Math.sqrt(variance);
            }
            for (int beam = 0; beam < own.length; beam++) {
                own[beam] = Math.sqrt(1 - shared[beam] * shared[beam]);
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
