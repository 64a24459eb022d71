package org.footfall.perception.coherence;

import org.apache.commons.math3.util.FastMath;

/** The laws of the three indicators. Angles are unsigned, from 0 to π, since only their cosines are measured. */
public sealed interface Density {
    double logAt(double value);

    default double at(double value) {
        return FastMath.exp(logAt(value));
    }

    /** The mean density over a bin of the indicator as it is measured: a distance, or a cosine. */
    default double meanOver(double from, double to) {
        return mass(from, to) / (to - from);
    }

    /** The probability of a short interval, by Simpson's rule. */
    default double mass(double from, double to) {
        return (to - from) * (at(from) + 4 * at((from + to) / 2) + at(to)) / 6;
    }

    /** The distance between companions. */
    record Rice(double nu, double sigma) implements Density {
        @Override
        public double logAt(double distance) {
            double variance = sigma * sigma;
            return FastMath.log(distance / variance)
                    - (distance * distance + nu * nu) / (2 * variance)
                    + Bessel.logI0(distance * nu / variance);
        }
    }

    /** The distance between strangers who are anywhere in a square, but no nearer than a body's size. */
    record SquareLinePicking(double side, double bodySize) implements Density {
        @Override
        public double logAt(double distance) {
            double scale = side - bodySize / Math.sqrt(2);
            double r = (distance - bodySize) / scale;
            if (r <= 0 || r >= Math.sqrt(2)) {
                return Double.NEGATIVE_INFINITY;
            }
            double root = Math.sqrt(Math.max(0, r * r - 1));
            double shape =
                    r <= 1 ? r * r - 4 * r + Math.PI : 4 * root - (r * r + 2 - Math.PI) - 4 * FastMath.atan(root);
            return FastMath.log(Math.max(0, 2 * r * shape / scale));
        }
    }

    /** A law for an angle, which can be asked by the cosine without an inverse cosine. */
    abstract sealed class Angular implements Density {
        final double kappa;
        private final double logNormaliser;

        Angular(double kappa) {
            this.kappa = kappa;
            logNormaliser = FastMath.log(Math.PI) + Bessel.logI0(kappa);
        }

        abstract double exponent(double cosine);

        /** The density of the angle with this cosine. That of the cosine itself has a further factor 1 / sin. */
        public double logAtCosine(double cosine) {
            return exponent(cosine) - logNormaliser;
        }

        @Override
        public double logAt(double angle) {
            return logAtCosine(FastMath.cos(angle));
        }

        @Override
        public double meanOver(double from, double to) {
            return mass(FastMath.acos(Math.min(1, to)), FastMath.acos(Math.max(-1, from))) / (to - from);
        }

        static double logCosh(double x) {
            return x + FastMath.log((1 + FastMath.exp(-2 * x)) / 2);
        }
    }

    /** Von Mises about 0: the angle θ between two velocities. */
    final class Aligned extends Angular {
        public Aligned(double kappa) {
            super(kappa);
        }

        @Override
        double exponent(double cosine) {
            return kappa * cosine;
        }
    }

    /** Von Mises about ±π/2: the angle φ between a velocity and the way to a companion at one's side. */
    final class Abreast extends Angular {
        public Abreast(double kappa) {
            super(kappa);
        }

        @Override
        double exponent(double cosine) {
            return logCosh(kappa * Math.sqrt(Math.max(0, 1 - cosine * cosine)));
        }
    }

    /** Von Mises about 0 and π: the same angle φ in tandem. */
    final class InLine extends Angular {
        public InLine(double kappa) {
            super(kappa);
        }

        @Override
        double exponent(double cosine) {
            return logCosh(kappa * Math.abs(cosine));
        }
    }
}
