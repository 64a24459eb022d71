package org.footfall.perception.tracker;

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
    private final double[] priorPrecision = new double[SIZE * SIZE];
    private final double[] mean = new double[SIZE];
    private final double[] covariance = new double[SIZE * SIZE];
    private final Equations equations = new Equations();
    private Outline outline;
    private double rmsError;

    Belief(Form form, Point at, double rmsError, double heading, Point velocity, double velocityError) {
        this.form = form;
        start(X, at.x(), rmsError);
        start(Y, at.y(), rmsError);
        start(HEADING, heading, form.isVehicle() ? 0.2 : 1);
        start(LENGTH, form.length().usual(), form.length().deviation());
        start(WIDTH, form.width().usual(), form.width().deviation());
        start(ROUNDING, form.rounding().usual(), form.rounding().deviation());
        start(VX, velocity.x(), velocityError);
        start(VY, velocity.y(), velocityError);
        outline = shape();
        makePrior();
    }

    private void start(int index, double value, double deviation) {
        mean[index] = value;
        widen(index, index, deviation * deviation);
    }

    private void makePrior() {
        System.arraycopy(mean, 0, prior, 0, SIZE);
        Equations.invert(covariance, priorPrecision);
    }

    /** Goes on by a tick. Somebody who stands out of sight is expected to stay. */
    void predict(boolean hidden, boolean waiting) {
        double agility = waiting ? WAITING_AGILITY : form.agility();
        for (int axis = 0; axis < 2; axis++) {
            int position = X + axis;
            int velocity = VX + axis;
            mean[position] += DT * mean[velocity];
            for (int k = 0; k < SIZE; k++) {
                widen(position, k, DT * covariance(velocity, k));
            }
            for (int k = 0; k < SIZE; k++) {
                widen(k, position, DT * covariance(k, velocity));
            }
            widen(position, position, agility * DT * DT * DT / 3);
            widen(position, velocity, agility * DT * DT / 2);
            widen(velocity, position, agility * DT * DT / 2);
            widen(velocity, velocity, agility * DT);
            shrink(velocity, 0, waiting ? 0.5 : hidden ? DRAG : 0);
        }
        if (covariance(HEADING, HEADING) < 1) {
            widen(HEADING, HEADING, form.turning() * DT);
        }
        forget(LENGTH, form.length());
        forget(WIDTH, form.width());
        forget(ROUNDING, form.rounding());
        outline = shape();
        makePrior();
    }

    private void forget(int index, Form.Size size) {
        shrink(index, size.usual(), FORGETTING);
        widen(index, index, 2 * FORGETTING * size.deviation() * size.deviation());
    }

    private void shrink(int index, double toward, double share) {
        mean[index] += share * (toward - mean[index]);
        for (int k = 0; k < SIZE; k++) {
            covariance[index * SIZE + k] *= 1 - share;
            covariance[k * SIZE + index] *= 1 - share;
        }
    }

    private double covariance(int row, int column) {
        return covariance[row * SIZE + column];
    }

    private void widen(int row, int column, double by) {
        covariance[row * SIZE + column] += by;
    }

    /** The equations of the prediction, to which others can be added. They hold until the next call. */
    Equations equations() {
        equations.start(priorPrecision, prior, mean);
        return equations;
    }

    /** One Gauss-Newton step by the latest {@link #equations}. It gives about how far the outline moved. */
    double refine() {
        Outline before = outline;
        equations.solve(mean, covariance);
        outline = shape();
        return before.shiftTo(outline);
    }

    /** Works out afresh what follows from the mean and the covariance. */
    private Outline shape() {
        rmsError = Math.sqrt(covariance(X, X) + covariance(Y, Y));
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
    double variance(double[] jacobian) {
        double sum = 0;
        for (int row = 0; row < VX; row++) {
            double part = 0;
            for (int k = 0; k < VX; k++) {
                part += jacobian[k] * covariance[row * SIZE + k];
            }
            sum += part * jacobian[row];
        }
        return sum;
    }

    Covariance place() {
        return new Covariance(covariance(X, X), covariance(X, Y), covariance(Y, Y));
    }

    /** The root mean square error of its place. */
    double rmsError() {
        return rmsError;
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
