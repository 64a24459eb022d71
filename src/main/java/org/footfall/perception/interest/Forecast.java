package org.footfall.perception.interest;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.math.Point;

/** Predicts where a person will be, as the mean of where each state of their interest would take them. */
final class Forecast {
    private static final int SECONDS = 3;

    /** A walker's heading turns to the target over about this many seconds. */
    private static final double TURNING = 3;

    /** One who stops or keeps pace takes on the target's velocity over about this many. */
    private static final double SETTLING = 0.7;

    /** A walk ends this far before an exhibit. */
    private static final double STAND_OFF = 0.8;

    private Forecast() {}

    /** For 1, 2 and 3 s ahead. The states are those of a {@link FilterStep}, with no hindsight. */
    static List<Point> of(Gait gait, List<TargetLikelihood> likelihoods, double[] states) {
        return IntStream.rangeClosed(1, SECONDS)
                .mapToObj(seconds -> after(gait, likelihoods, states, seconds))
                .toList();
    }

    private static Point after(Gait gait, List<TargetLikelihood> likelihoods, double[] states, double seconds) {
        double turned = seconds + TURNING * FastMath.expm1(-seconds / TURNING);
        double settled = seconds + SETTLING * FastMath.expm1(-seconds / SETTLING);
        double x = gait.x + seconds * gait.vx;
        double y = gait.y + seconds * gait.vy;
        for (int k = 0; k < likelihoods.size(); k++) {
            TargetLikelihood candidate = likelihoods.get(k);
            double approach = states[TargetLikelihood.PRIMITIVES * k + TargetLikelihood.APPROACH];
            double stepX = seconds * gait.vx + turned * (gait.speed * candidate.way.x() - gait.vx);
            double stepY = seconds * gait.vy + turned * (gait.speed * candidate.way.y() - gait.vy);
            double room = candidate.isDoor || candidate.moves
                    ? Double.POSITIVE_INFINITY
                    : Math.max(0, candidate.range - STAND_OFF);
            double share = Math.min(1, room / (Plane.length(stepX, stepY) + Double.MIN_NORMAL));
            double with = states[TargetLikelihood.PRIMITIVES * k + TargetLikelihood.PROXIMITY]
                    + (candidate.moves ? states[TargetLikelihood.PRIMITIVES * k + TargetLikelihood.FOLLOW] : 0);
            x += approach * (share * stepX - seconds * gait.vx) + with * settled * (candidate.velocity.x() - gait.vx);
            y += approach * (share * stepY - seconds * gait.vy) + with * settled * (candidate.velocity.y() - gait.vy);
        }
        return new Point(x, y);
    }
}
