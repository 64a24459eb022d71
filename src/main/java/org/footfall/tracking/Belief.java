package org.footfall.tracking;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.track.Covariance;
import org.footfall.track.Ticks;

/** A Gaussian belief about one body's place, heading, sizes and velocity, kept by an iterated extended Kalman filter. */
final class Belief {
    static final int X = 0;
    static final int Y = 1;
    static final int HEADING = 2;
    static final int LENGTH = 3;
    static final int WIDTH = 4;
    static final int ROUNDING = 5;
    static final int VX = 6;
    static final int VY = 7;
    static final int SIZE = 8;

    private static final double DT = Ticks.SECONDS;

    /** The share by which sizes return to the usual ones at each tick, so that a bad view is forgotten. */
    private static final double FORGETTING = 0.003;

    /** The share of its velocity that a body out of sight is expected to lose at each tick. */
    private static final double DRAG = 0.03;

    private static final double WAITING_AGILITY = 0.01;

    final Form form;

    private final double[] prior = new double[SIZE];
    private final DMatrixRMaj priorPrecision = new DMatrixRMaj(SIZE, SIZE);
    private final double[] mean = new double[SIZE];
    private final DMatrixRMaj covariance = new DMatrixRMaj(SIZE, SIZE);
    private Outline outline;

    Belief(Form form, Point at, double doubt, double heading, Point velocity, double velocityDoubt) {
        this.form = form;
        start(X, at.x(), doubt);
        start(Y, at.y(), doubt);
        start(HEADING, heading, form.isVehicle() ? 0.2 : 1);
        start(LENGTH, form.length().usual(), form.length().deviation());
        start(WIDTH, form.width().usual(), form.width().deviation());
        start(ROUNDING, form.rounding().usual(), form.rounding().deviation());
        start(VX, velocity.x(), velocityDoubt);
        start(VY, velocity.y(), velocityDoubt);
        outline = shape();
        makePrior();
    }

    private void start(int index, double value, double deviation) {
        mean[index] = value;
        covariance.set(index, index, deviation * deviation);
    }

    private void makePrior() {
        System.arraycopy(mean, 0, prior, 0, SIZE);
        CommonOps_DDRM.invertSPD(covariance, priorPrecision);
    }

    /** Goes on by a tick. Somebody who stands out of sight is expected to stay. */
    void predict(boolean hidden, boolean waiting) {
        double agility = waiting ? WAITING_AGILITY : form.agility();
        for (int axis = 0; axis < 2; axis++) {
            int position = X + axis;
            int velocity = VX + axis;
            mean[position] += DT * mean[velocity];
            for (int k = 0; k < SIZE; k++) {
                covariance.add(position, k, DT * covariance.get(velocity, k));
            }
            for (int k = 0; k < SIZE; k++) {
                covariance.add(k, position, DT * covariance.get(k, velocity));
            }
            covariance.add(position, position, agility * DT * DT * DT / 3);
            covariance.add(position, velocity, agility * DT * DT / 2);
            covariance.add(velocity, position, agility * DT * DT / 2);
            covariance.add(velocity, velocity, agility * DT);
            shrink(velocity, 0, waiting ? 0.5 : hidden ? DRAG : 0);
        }
        if (covariance.get(HEADING, HEADING) < 1) {
            covariance.add(HEADING, HEADING, form.turning() * DT);
        }
        forget(LENGTH, form.length());
        forget(WIDTH, form.width());
        forget(ROUNDING, form.rounding());
        outline = shape();
        makePrior();
    }

    private void forget(int index, Form.Size size) {
        shrink(index, size.usual(), FORGETTING);
        covariance.add(index, index, 2 * FORGETTING * size.deviation() * size.deviation());
    }

    private void shrink(int index, double toward, double share) {
        mean[index] += share * (toward - mean[index]);
        for (int k = 0; k < SIZE; k++) {
            covariance.data[index * SIZE + k] *= 1 - share;
            covariance.data[k * SIZE + index] *= 1 - share;
        }
    }

    /** One Gauss-Newton step from the prediction, given equations that were drawn up at the present mean. */
    void refine(Equations equations) {
        DMatrixRMaj precision = equations.precision();
        CommonOps_DDRM.addEquals(precision, priorPrecision);
        CommonOps_DDRM.invertSPD(precision, covariance);
        double[] pull = equations.pull();
        for (int row = 0; row < SIZE; row++) {
            for (int k = 0; k < SIZE; k++) {
                pull[row] += priorPrecision.data[row * SIZE + k] * (prior[k] - mean[k]);
            }
        }
        for (int row = 0; row < SIZE; row++) {
            for (int k = 0; k < SIZE; k++) {
                mean[row] += covariance.data[row * SIZE + k] * pull[k];
            }
        }
        outline = shape();
    }

    private Outline shape() {
        mean[LENGTH] =
                Plane.clamp(mean[LENGTH], form.length().least(), form.length().most());
        mean[WIDTH] =
                Plane.clamp(mean[WIDTH], form.width().least(), form.width().most());
        mean[ROUNDING] = Plane.clamp(mean[ROUNDING], form.rounding().least(), Math.min(mean[LENGTH], mean[WIDTH]));
        return new Outline(
                mean[X],
                mean[Y],
                Plane.cos(mean[HEADING]),
                Plane.sin(mean[HEADING]),
                mean[LENGTH],
                mean[WIDTH],
                mean[ROUNDING]);
    }

    /** The variance of a quantity with these derivatives. Those by velocity are too small to matter. */
    double variance(double[] slopes) {
        double sum = 0;
        for (int row = 0; row < VX; row++) {
            double part = slopes[row] * covariance.data[row * SIZE + row];
            for (int k = 0; k < row; k++) {
                part += 2 * slopes[k] * covariance.data[row * SIZE + k];
            }
            sum += part * slopes[row];
        }
        return sum;
    }

    Covariance place() {
        return new Covariance(covariance.get(X, X), covariance.get(X, Y), covariance.get(Y, Y));
    }

    /** The root mean square error of its place. */
    double doubt() {
        return Math.sqrt(covariance.get(X, X) + covariance.get(Y, Y));
    }

    Outline outline() {
        return outline;
    }

    double x() {
        return mean[X];
    }

    double y() {
        return mean[Y];
    }

    double vx() {
        return mean[VX];
    }

    double vy() {
        return mean[VY];
    }

    double speed() {
        return Plane.length(mean[VX], mean[VY]);
    }
}
