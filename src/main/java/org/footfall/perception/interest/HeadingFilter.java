package org.footfall.perception.interest;

import org.footfall.math.Plane;
import org.footfall.track.Track;
import org.jspecify.annotations.Nullable;

/** A Kalman filter on one person's heading, measured over two ticks (the paper's 5 Hz). */
final class HeadingFilter {
    /** From here on the heading is uniform. */
    private static final double UNKNOWN = Math.PI * Math.PI;

    private static final double DRIFT_PER_TICK = 0.15 * 0.15;

    /** A single step points a little to either side of the way that one goes. */
    private static final double SWAY = 0.3 * 0.3;

    /** Somebody who stands can set off in any direction within two seconds. */
    private static final double DRIFT_WHILE_STANDING = UNKNOWN / 20;

    private @Nullable Track previous;
    private @Nullable Track beforePrevious;
    private double heading;
    private double variance = UNKNOWN;

    void update(Track track) {
        variance = Math.min(UNKNOWN, variance + DRIFT_PER_TICK);
        Track from = beforePrevious;
        beforePrevious = previous;
        previous = track;
        if (from == null) {
            return;
        }
        double dx = track.x() - from.x();
        double dy = track.y() - from.y();
        // A step that is lost in the noise has no direction, which sigma points are too few to show.
        if (dx * dx + dy * dy
                > from.covariance().xx()
                        + from.covariance().yy()
                        + track.covariance().xx()
                        + track.covariance().yy()) {
            Polar step = Polar.of(dx, dy, from.covariance(), track.covariance());
            double error = step.bearingVariance() + SWAY;
            double gain = isKnown() ? variance / (variance + error) : 1;
            heading = Plane.wrap(heading + gain * Plane.wrap(step.bearing() - heading));
            variance = gain * error;
        } else {
            variance = Math.min(UNKNOWN, variance + DRIFT_WHILE_STANDING);
        }
    }

    boolean isKnown() {
        return variance < UNKNOWN;
    }

    double heading() {
        return heading;
    }

    double variance() {
        return variance;
    }
}
