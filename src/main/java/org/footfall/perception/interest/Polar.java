package org.footfall.perception.interest;

import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.track.Covariance;

/** The bearing of an uncertain offset, with its variance, and its range. */
record Polar(double bearing, double bearingVariance, double range) {
    private static final double SPREAD = 3;
    private static final double WEIGHT = 1 / (2 * SPREAD);

    /**
     * The unscented transform. Bearing and range depend on two positions only through their difference, so five sigma
     * points on that difference, with the sum of the two covariances, stand for the paper's nine.
     */
    static Polar of(double dx, double dy, Covariance from, Covariance to) {
        double xx = Math.sqrt(SPREAD * (from.xx() + to.xx()));
        double yx = xx > 0 ? SPREAD * (from.xy() + to.xy()) / xx : 0;
        double yy = Math.sqrt(Math.max(0, SPREAD * (from.yy() + to.yy()) - yx * yx));
        double range = (1 - 4 * WEIGHT) * Plane.length(dx, dy);
        double turn = 0;
        double turnSquared = 0;
        for (int k = 0; k < 4; k++) {
            double sign = k % 2 == 0 ? 1 : -1;
            double x = dx + (k < 2 ? sign * xx : 0);
            double y = dy + sign * (k < 2 ? yx : yy);
            // Angles are taken from the central point's, so that their mean needs no wrapping.
            double angle = FastMath.atan2(dx * y - dy * x, dx * x + dy * y);
            range += WEIGHT * Plane.length(x, y);
            turn += WEIGHT * angle;
            turnSquared += WEIGHT * angle * angle;
        }
        return new Polar(Plane.wrap(FastMath.atan2(dy, dx) + turn), turnSquared - turn * turn, range);
    }
}
