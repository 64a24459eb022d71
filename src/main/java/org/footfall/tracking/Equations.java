package org.footfall.tracking;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;

/** The normal equations of a weighted least-squares fit of one body's {@link Belief}. */
final class Equations {
    private static final int SIZE = Belief.SIZE;

    private final double[] precision = new double[SIZE * SIZE];
    private final double[] pull = new double[SIZE];

    /** Asks that a quantity with this value and these derivatives be 0. The weight is one over a variance. */
    void add(double value, double[] slopes, double weight) {
        for (int row = 0; row < SIZE; row++) {
            double weighted = weight * slopes[row];
            pull[row] -= weighted * value;
            for (int k = 0; k <= row; k++) {
                precision[row * SIZE + k] += weighted * slopes[k];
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

    DMatrixRMaj precision() {
        for (int row = 0; row < SIZE; row++) {
            for (int k = 0; k < row; k++) {
                precision[k * SIZE + row] = precision[row * SIZE + k];
            }
        }
        return DMatrixRMaj.wrap(SIZE, SIZE, precision);
    }

    double[] pull() {
        return pull;
    }
}
