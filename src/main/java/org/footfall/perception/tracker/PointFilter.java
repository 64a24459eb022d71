package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.CellList;
import org.footfall.math.Matching;
import org.footfall.math.Plane;
import org.footfall.track.Detection;

/**
 * Global nearest neighbour tracking of point detections: predict, gate, assign by likelihood, update, and start and end
 * targets. A target may go on steadily or turn sharply. The detector's error is learned from the residuals.
 */
final class PointFilter {
    /** The squared Mahalanobis distance within which a detection may be a target's. */
    private static final double GATE = 12;

    /** The log-likelihood by which a perfect hit at a deviation of a metre beats leaving both unmatched, and more if confirmed. */
    private static final double HIT = 4;

    private static final double SENIORITY = 3;

    /** What a sharp turn costs, likewise. */
    private static final double SHARP_TURN = 5;

    /** In metres: what is assumed at first, and the limits of what is learned. */
    private static final double FIRST_ERROR = 0.12;

    private static final double LEAST_ERROR = 0.03;
    private static final double MOST_ERROR = 0.5;
    private static final int RESIDUALS_REMEMBERED = 200;

    /** A target ends when it has not been detected for these seconds, and for two frames. */
    private static final double TENTATIVE_PATIENCE = 0.35;

    private static final double PATIENCE = 1;

    final List<PointTarget> targets = new ArrayList<>();

    private final double interval;
    private final Consumer<PointTarget> ended;
    private final CellList cells = new CellList(1);
    private double variance = FIRST_ERROR * FIRST_ERROR;

    /** {@code interval} is the usual seconds between frames. */
    PointFilter(double interval, Consumer<PointTarget> ended) {
        this.interval = interval;
        this.ended = ended;
    }

    /** Takes detections of one time, which is later than the last. */
    void update(List<Detection> frame) {
        double time = frame.get(0).time();
        dropLost(time);
        cells.rebuild(frame, Detection::x, Detection::y);
        Matching matching = new Matching(targets.size(), frame.size());
        for (int row = 0; row < targets.size(); row++) {
            PointTarget target = targets.get(row);
            Motion turning = target.afterSharpTurn(time);
            Motion steady = target.at(time);
            for (int k = cells.near(steady.x(), steady.y(), Math.sqrt(GATE * (turning.pp() + variance))) - 1;
                    k >= 0;
                    k--) {
                Detection detection = frame.get(cells.found(k));
                double fit = Math.max(fit(steady, detection), fit(turning, detection) - SHARP_TURN);
                matching.offer(row, cells.found(k), HIT + (target.isConfirmed() ? SENIORITY : 0) + fit);
            }
        }
        int[] matched = matching.solve();
        BitSet taken = new BitSet(frame.size());
        for (int row = 0; row < matched.length; row++) {
            if (matched[row] != Matching.NONE) {
                taken.set(matched[row]);
                update(targets.get(row), frame.get(matched[row]));
            }
        }
        for (int k = taken.nextClearBit(0); k < frame.size(); k = taken.nextClearBit(k + 1)) {
            targets.add(new PointTarget(frame.get(k), variance));
        }
    }

    /** The log-likelihood of a detection. */
    private double fit(Motion prediction, Detection detection) {
        double spread = prediction.pp() + variance;
        return -FastMath.log(spread) - squaredMiss(prediction, detection) / (2 * spread);
    }

    private static double squaredMiss(Motion prediction, Detection detection) {
        double dx = detection.x() - prediction.x();
        double dy = detection.y() - prediction.y();
        return dx * dx + dy * dy;
    }

    private void update(PointTarget target, Detection detection) {
        Motion prediction = target.at(detection.time());
        Motion turning = target.afterSharpTurn(detection.time());
        if (fit(turning, detection) - SHARP_TURN > fit(prediction, detection)) {
            prediction = turning;
        } else if (target.isConfirmed()) {
            // The miss before the update times the miss after it is, on average, the detector's variance.
            double residual = squaredMiss(prediction, detection) / 2 * variance / (prediction.pp() + variance);
            variance = Plane.clamp(
                    variance + (residual - variance) / RESIDUALS_REMEMBERED,
                    LEAST_ERROR * LEAST_ERROR,
                    MOST_ERROR * MOST_ERROR);
        }
        target.update(detection, prediction.update(detection.x(), detection.y(), variance));
    }

    /** Ends the targets that have been missed for too long by a time. */
    void dropLost(double time) {
        for (PointTarget target : targets) {
            double patience = Math.max(target.isConfirmed() ? PATIENCE : TENTATIVE_PATIENCE, 2.5 * interval);
            if (time - target.latest.time() > patience) {
                target.end();
                ended.accept(target);
            }
        }
        targets.removeIf(PointTarget::isLost);
    }

    /** Of a detection, along each axis. */
    double variance() {
        return variance;
    }
}
