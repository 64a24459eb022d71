package org.footfall.perception.coherence;

import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;

/** The modified Bessel function of the first kind and order 0, in logarithms, where it cannot overflow. */
final class Bessel {
    /** From here on, the asymptotic series reaches the precision of a double. */
    private static final double LARGE = 20;

    private Bessel() {}

    /** The logarithm of I₀(x) for x ≥ 0. */
    static double logI0(double x) {
        double sum = 1;
        double term = 1;
        for (int k = 1; term > 1e-15 * sum; k++) {
            term *= x < LARGE ? x * x / (4.0 * k * k) : (2.0 * k - 1) * (2 * k - 1) / (8 * k * x);
            sum += term;
        }
        return x < LARGE ? FastMath.log(sum) : x + FastMath.log(sum / Math.sqrt(Plane.TURN * x));
    }
}
