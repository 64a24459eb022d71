package org.footfall.perception.tracker;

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
    void add(double value, double[] jacobian, double weight) {
        for (int row = 0; row < SIZE; row++) {
            double weighted = weight * jacobian[row];
            pull[row] -= weighted * value;
            for (int k = 0; k < SIZE; k++) {
                precision[row * SIZE + k] += weighted * jacobian[k];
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
    static double[] jacobianOfGap(
            Outline outline, double dx, double dy, double nx, double ny, double delay, double[] jacobian) {
        double nu = outline.ahead(nx, ny);
        double nv = outline.left(nx, ny);
        jacobian[Belief.X] = -nx;
        jacobian[Belief.Y] = -ny;
        jacobian[Belief.HEADING] = nu * outline.left(dx, dy) - nv * outline.ahead(dx, dy);
        jacobian[Belief.LENGTH] = -Math.abs(nu);
        jacobian[Belief.WIDTH] = -Math.abs(nv);
        jacobian[Belief.ROUNDING] = Math.abs(nu) + Math.abs(nv) - 1;
        jacobian[Belief.VX] = -nx * delay;
        jacobian[Belief.VY] = -ny * delay;
        return jacobian;
    }

    /** The same for the distance from the centre, which no size or heading changes. */
    static double[] jacobianOfOffset(double nx, double ny, double[] jacobian) {
        Arrays.fill(jacobian, 0);
        jacobian[Belief.X] = -nx;
        jacobian[Belief.Y] = -ny;
        return jacobian;
    }
}
