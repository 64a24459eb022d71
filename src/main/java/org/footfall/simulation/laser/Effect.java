package org.footfall.simulation.laser;

import java.util.BitSet;
import java.util.function.IntPredicate;
import org.footfall.math.Normals;
import org.footfall.math.Plane;
import org.footfall.math.RandomStream;
import org.footfall.site.Noise;
import org.footfall.site.ScannerModel;

/** One way in which a real scanner departs from exact geometry. They apply in the order in which they stand here. */
interface Effect {
    /** A jump in range of this many metres is an edge, and no slope. */
    double EDGE = 0.3;

    /** {@code dark} says which beams hit dark clothing. */
    void apply(float[] ranges, IntPredicate dark);

    /** Beams that return too little: from far away, from a surface that they graze, or from dark cloth. */
    record Dropouts(ScannerModel model, RandomStream dice) implements Effect {
        private static final int DARK = 5;
        private static final int GRAZING = 8;

        /** The tangent of 75 degrees of incidence. */
        private static final double GRAZING_SLOPE = 3.7;

        @Override
        public void apply(float[] ranges, IntPredicate dark) {
            Noise noise = model.noise();
            double perCube = noise.farDropout() / (model.maxRange() * model.maxRange() * model.maxRange());
            double slope = GRAZING_SLOPE * model.step();
            BernoulliSampler sampler = new BernoulliSampler(dice);
            float before = ranges[0];
            for (int beam = 0; beam < ranges.length; beam++) {
                float range = ranges[beam];
                if (range <= model.maxRange()) {
                    float next = ranges[Math.min(beam + 1, ranges.length - 1)];
                    int grazes = Plane.under(slope * range, Math.min(Math.abs(range - before), Math.abs(range - next)));
                    double plain = noise.dropout() + perCube * (range * range * range);
                    if (sampler.strikes(plain * ((1 + (GRAZING - 1) * grazes) * (dark.test(beam) ? DARK : 1)))) {
                        ranges[beam] = Float.NaN;
                    }
                }
                before = range;
            }
        }
    }

    /** A beam that falls partly on an edge and partly on what is behind gives a range in between. {@code mixed} is left with those beams. */
    record MixedPixels(double chance, RandomStream dice, BitSet mixed) implements Effect {
        @Override
        public void apply(float[] ranges, IntPredicate dark) {
            mixed.clear();
            BernoulliSampler sampler = new BernoulliSampler(dice);
            for (int beam = 1, spared = 0; beam < ranges.length; beam++) {
                float jump = ranges[beam] - ranges[beam - 1];
                if (Float.isFinite(jump)
                        && sampler.strikes(chance * Plane.under(EDGE, Math.abs(jump)))
                        && beam != spared) {
                    float between = ranges[beam - 1] + (float) dice.uniform() * jump;
                    int moved = beam - Plane.under(dice.uniform(), 0.5);
                    ranges[moved] = between;
                    mixed.set(moved);
                    spared = beam + 1;
                }
            }
        }
    }

    /** A constant bias, Gaussian error that grows with range and is shared between neighbours, and rounding. */
    final class RangeError implements Effect {
        /** A float this large has no fraction, so adding and taking it away rounds. */
        private static final float WHOLE = 1 << 23;

        private final Noise noise;
        private final float bias;
        private final RandomStream dice;

        /** For each beam: the deviation of its error, and the parts of that which are its neighbour's and its own. */
        private final float[] deviation;

        private final float[] shared;
        private final float[] own;
        private final float[] normals;

        RangeError(Noise noise, int beams, double bias, RandomStream dice) {
            this.noise = noise;
            this.bias = (float) bias;
            this.dice = dice;
            deviation = new float[beams];
            shared = new float[beams];
            own = new float[beams];
            normals = new float[3 * (beams / 3 + 1)];
        }

        /** What it can is done in plain loops of their own, which the compiler turns into vector instructions. */
        @Override
        public void apply(float[] ranges, IntPredicate dark) {
            weigh(ranges);
            Normals.fill(normals, dice);
            float error = normals[ranges.length];
            for (int beam = 0; beam < ranges.length; beam++) {
                if (Float.isFinite(ranges[beam])) {
                    error = shared[beam] * error + own[beam] * normals[beam];
                    ranges[beam] += bias + error * deviation[beam];
                }
            }
            if (noise.quantum() > 0) {
                round(ranges, (float) (1 / noise.quantum()));
            }
        }

        private void weigh(float[] ranges) {
            float perMetre = (float) noise.sigmaPerMetre();
            float nearVariance = (float) (noise.sigma() * noise.sigma());
            // Only the part that is there at any range is shared, as in the recordings.
            float common = (float) noise.correlation() * nearVariance;
            for (int beam = 0; beam < ranges.length; beam++) {
                float variance = nearVariance + (perMetre * ranges[beam]) * (perMetre * ranges[beam]);
                shared[beam] = common / (variance + Float.MIN_NORMAL);
                deviation[beam] = (float) Math.sqrt(variance);
            }
            for (int beam = 0; beam < own.length; beam++) {
                own[beam] = (float) Math.sqrt(1 - shared[beam] * shared[beam]);
            }
        }

        private static void round(float[] ranges, float perQuantum) {
            for (int beam = 0; beam < ranges.length; beam++) {
                ranges[beam] = (ranges[beam] * perQuantum + WHOLE - WHOLE) / perQuantum;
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
