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

    /** For 1, 2 and 3 s ahead. The candidates' nodes begin at {@code first}, and their states have no hindsight. */
    static List<Point> of(Gait gait, List<TargetLikelihood> likelihoods, Trellis trellis, int first) {
        return IntStream.rangeClosed(1, SECONDS)
                .mapToObj(seconds -> after(gait, likelihoods, trellis, first, seconds))
                .toList();
    }

    private static Point after(
            Gait gait, List<TargetLikelihood> likelihoods, Trellis trellis, int first, double seconds) {
        double turned = seconds + TURNING * FastMath.expm1(-seconds / TURNING);
        double settled = seconds + SETTLING * FastMath.expm1(-seconds / SETTLING);
        double x = gait.x + seconds * gait.vx;
        double y = gait.y + seconds * gait.vy;
        for (int k = 0; k < likelihoods.size(); k++) {
            TargetLikelihood candidate = likelihoods.get(k);
            if (candidate.target == Targets.NONE) {
                continue;
            }
            int at = Trellis.WIDTH * (first + k) + Trellis.FILTERED;
            Point way = gait.toward(candidate.aimX, candidate.aimY);
            double approach = trellis.values[at + Trellis.APPROACH];
            double stepX = seconds * gait.vx + turned * (gait.speed * way.x() - gait.vx);
            double stepY = seconds * gait.vy + turned * (gait.speed * way.y() - gait.vy);
            double room = candidate.isDoor || candidate.moves
                    ? Double.POSITIVE_INFINITY
                    : Math.max(0, candidate.range - STAND_OFF);
            double share = Math.min(1, room / (Plane.length(stepX, stepY) + Double.MIN_NORMAL));
            double with = trellis.values[at + Trellis.PROXIMITY]
                    + (candidate.moves ? trellis.values[at + Trellis.FOLLOW] : 0);
            x += approach * (share * stepX - seconds * gait.vx) + with * settled * (candidate.vx - gait.vx);
            y += approach * (share * stepY - seconds * gait.vy) + with * settled * (candidate.vy - gait.vy);
        }
        return new Point(x, y);
    }
}
