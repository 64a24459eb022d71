package org.footfall.perception.tracker;

import org.footfall.track.Detection;

/** A body that is tracked from a detector's points. */
final class PointTarget extends Hypothesis {
    /** The deviation of a newcomer's velocity, in m/s. */
    private static final double VELOCITY_ERROR = 1.2;

    /** Seconds, beyond which the steady prediction is wide enough. */
    private static final double LONGEST_TURN = 0.3;

    /** A detection with less confidence than this speaks against a newcomer. */
    private static final double DOUBTFUL = 0.25;

    /** As a number of detections with full confidence. */
    private static final double SCORE_TO_CONFIRM = 2.5;

    /** As of the latest detection. */
    Motion motion;

    Detection latest;
    private double score;
    private boolean lost;

    PointTarget(Detection first, double variance) {
        motion = new Motion(first.x(), first.y(), 0, 0, variance, 0, VELOCITY_ERROR * VELOCITY_ERROR);
        latest = first;
        score = weight(first);
    }

    private static double weight(Detection detection) {
        return (detection.confidence() - DOUBTFUL) / (1 - DOUBTFUL);
    }

    Motion at(double time) {
        return motion.predict(time - latest.time());
    }

    /** The prediction if its velocity has just changed to anything that a newcomer's might be. */
    Motion afterSharpTurn(double time) {
        double seconds = time - latest.time();
        double kick = VELOCITY_ERROR * VELOCITY_ERROR;
        double since = Math.min(seconds, LONGEST_TURN);
        Motion steady = motion.predict(seconds);
        return new Motion(
                steady.x(),
                steady.y(),
                steady.vx(),
                steady.vy(),
                steady.pp() + kick * since * since,
                steady.pv() + kick * since,
                steady.vv() + kick);
    }

    void update(Detection detection, Motion estimate) {
        motion = estimate;
        latest = detection;
        score += isConfirmed() ? 0 : weight(detection);
    }

    void end() {
        lost = true;
    }

    @Override
    boolean isConfirmed() {
        return score >= SCORE_TO_CONFIRM;
    }

    @Override
    boolean isLost() {
        return lost;
    }
}
