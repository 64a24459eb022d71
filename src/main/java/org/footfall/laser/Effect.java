package org.footfall.laser;

import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Dice;

/** One way in which a real scanner departs from exact geometry. */
interface Effect {
    void apply(float[] ranges);

    /** Independent Gaussian error on each range. */
    record RangeNoise(double sigma, Dice dice) implements Effect {
        @Override
        public void apply(float[] ranges) {
            for (int beam = 0; beam < ranges.length; beam++) {
                ranges[beam] += (float) (sigma * dice.gaussian());
            }
        }
    }

    /** Beams that return nothing. The gaps between them are geometric, so only the lost beams cost a draw. */
    record Dropouts(double chance, Dice dice) implements Effect {
        @Override
        public void apply(float[] ranges) {
            if (chance == 0) {
                return;
            }
            double meanGap = -1 / FastMath.log1p(-chance);
            for (double beam = Math.floor(dice.exponential(meanGap));
                    beam < ranges.length;
                    beam += 1 + Math.floor(dice.exponential(meanGap))) {
                ranges[(int) beam] = Float.NaN;
            }
        }
    }

    /** As ROS has it: minus infinity for too near, and infinity for nothing in range. */
    record Limits(float least, float most) implements Effect {
        @Override
        public void apply(float[] ranges) {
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
