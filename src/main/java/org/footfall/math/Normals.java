package org.footfall.math;

import org.apache.commons.math3.special.Erf;

/**
 * Standard normal numbers in bulk, by their quantiles: three from each draw, and several times faster than one by one.
 * Between the entries of a table they are interpolated. Beyond its ends, at 3.3 deviations, they are worked out.
 */
public final class Normals {
    private static final int BITS = 21;
    private static final int FINE_BITS = 10;
    private static final int BINS = 1 << (BITS - FINE_BITS);
    private static final float[] QUANTILES = new float[BINS + 1];

    static {
        for (int bin = 1; bin < BINS; bin++) {
            QUANTILES[bin] = quantile((double) bin / BINS);
        }
    }

    private Normals() {}

    /** The array's length is a multiple of 3. */
    public static void fill(float[] values, RandomStream dice) {
        for (int k = 0; k < values.length; k += 3) {
            long bits = dice.seed();
            values[k] = of((int) bits, dice);
            values[k + 1] = of((int) (bits >>> BITS), dice);
            values[k + 2] = of((int) (bits >>> (2 * BITS)), dice);
        }
    }

    private static float of(int bits, RandomStream dice) {
        int bin = (bits >>> FINE_BITS) & (BINS - 1);
        if (bin == 0 || bin == BINS - 1) {
            return (bin == 0 ? 1 : -1) * quantile((1 - dice.uniform()) / BINS);
        }
        float share = ((bits & ((1 << FINE_BITS) - 1)) + 0.5f) * (1f / (1 << FINE_BITS));
        return QUANTILES[bin] + share * (QUANTILES[bin + 1] - QUANTILES[bin]);
    }

    private static float quantile(double share) {
        return (float) (Math.sqrt(2) * Erf.erfInv(Math.max(Math.nextUp(-1.0), 2 * share - 1)));
    }
}
