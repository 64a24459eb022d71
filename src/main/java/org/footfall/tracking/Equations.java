package org.footfall.tracking;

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

    /** The derivatives of how far a place lies beyond an outline along a normal, when the body moves for a delay. */
    static double[] slopesOfGap(Outline outline, double dx, double dy, double nx, double ny, double delay) {
        double nu = outline.ahead(nx, ny);
        double nv = outline.left(nx, ny);
        double turn = nu * outline.left(dx, dy) - nv * outline.ahead(dx, dy);
        return new double[] {
            -nx, -ny, turn, -Math.abs(nu), -Math.abs(nv), Math.abs(nu) + Math.abs(nv) - 1, -nx * delay, -ny * delay
        };
    }

    /** The same for the distance from the centre, which no size or heading changes. */
    static double[] slopesOfOffset(double nx, double ny) {
        return new double[] {-nx, -ny, 0, 0, 0, 0, 0, 0};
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
