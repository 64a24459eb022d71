package org.footfall.tracking;

import java.util.Arrays;

/** The normal equations of a weighted least-squares fit of one body's {@link Belief}. */
final class Equations {
    private static final int SIZE = Belief.SIZE;

    private final double[] precision = new double[SIZE * SIZE];
    private final double[] pull = new double[SIZE];

    /** Starts afresh from what is known already: a precision, and how far the estimate lies from that knowledge's mean. */
    void start(double[] priorPrecision, double[] prior, double[] estimate) {
        System.arraycopy(priorPrecision, 0, precision, 0, precision.length);
        for (int row = 0; row < SIZE; row++) {
            double sum = 0;
            for (int k = 0; k < SIZE; k++) {
                sum += priorPrecision[row * SIZE + k] * (prior[k] - estimate[k]);
            }
            pull[row] = sum;
        }
    }

    /** Asks that a quantity with this value and these derivatives be 0. The weight is one over a variance. */
    void add(double value, double[] slopes, double weight) {
        for (int row = 0; row < SIZE; row++) {
            double weighted = weight * slopes[row];
            pull[row] -= weighted * value;
            for (int k = 0; k < SIZE; k++) {
                precision[row * SIZE + k] += weighted * slopes[k];
            }
        }
    }

    /** Moves an estimate to the solution, and gives that its covariance. */
    void solve(double[] estimate, double[] covariance) {
        invert(precision, covariance);
        for (int row = 0; row < SIZE; row++) {
            for (int k = 0; k < SIZE; k++) {
                estimate[row] += covariance[row * SIZE + k] * pull[k];
            }
        }
    }

    /** Gauss-Jordan, which needs no pivoting on a positive definite matrix. At one fixed size it beats a library, and allocates nothing. */
    static void invert(double[] matrix, double[] inverse) {
        System.arraycopy(matrix, 0, inverse, 0, SIZE * SIZE);
        for (int pivot = 0; pivot < SIZE; pivot++) {
            double scale = 1 / inverse[pivot * SIZE + pivot];
            inverse[pivot * SIZE + pivot] = 1;
            for (int k = 0; k < SIZE; k++) {
                inverse[pivot * SIZE + k] *= scale;
            }
            for (int step = 1; step < SIZE; step++) {
                int row = (pivot + step) % SIZE;
                double factor = inverse[row * SIZE + pivot];
                inverse[row * SIZE + pivot] = 0;
                for (int k = 0; k < SIZE; k++) {
                    inverse[row * SIZE + k] -= factor * inverse[pivot * SIZE + k];
                }
            }
        }
    }

    /** Fills in the derivatives of how far a place lies beyond an outline along a normal, when the body moves for a delay. */
    static double[] slopesOfGap(
            Outline outline, double dx, double dy, double nx, double ny, double delay, double[] slopes) {
        double nu = outline.ahead(nx, ny);
        double nv = outline.left(nx, ny);
        slopes[Belief.X] = -nx;
        slopes[Belief.Y] = -ny;
        slopes[Belief.HEADING] = nu * outline.left(dx, dy) - nv * outline.ahead(dx, dy);
        slopes[Belief.LENGTH] = -Math.abs(nu);
        slopes[Belief.WIDTH] = -Math.abs(nv);
        slopes[Belief.ROUNDING] = Math.abs(nu) + Math.abs(nv) - 1;
        slopes[Belief.VX] = -nx * delay;
        slopes[Belief.VY] = -ny * delay;
        return slopes;
    }

    /** The same for the distance from the centre, which no size or heading changes. */
    static double[] slopesOfOffset(double nx, double ny, double[] slopes) {
        Arrays.fill(slopes, 0);
        slopes[Belief.X] = -nx;
        slopes[Belief.Y] = -ny;
        return slopes;
    }
}
