package org.footfall.tracking;

import org.footfall.math.Plane;
import org.footfall.math.Point;

/**
 * The size and direction of one body, learned from its own points. It finds the body's centre from a cluster. Beams
 * show only near sides, so along an axis that was seen from one end alone, the body is taken to go on behind. Where a
 * part is hidden, the centre stays as near to the expected one as the points allow.
 */
final class Footprint {
    /** Nobody is much thinner than this. */
    private static final double LEAST_SIZE = 0.24;

    /** A beam looks along an axis when its cosine with it is over this. */
    private static final double FACING = 0.3;

    private static final double FEW = 0.1;
    private static final double LARGEST = 1.12;

    /** By how much points may outspan a body and still be taken as all its own. */
    private static final double EXCESS = 0.23;

    /** How much of a body may go unseen before its centre is left to the prediction. */
    private static final double PLAY = 0.045;

    /** A fit's standard deviation: this much always, a share of the misfit in size, and a part for few points. */
    private static final double NOISE = 0.017;

    private static final double MISFIT = 0.15;
    private static final double MOST_PERSON = 0.52;

    /** The rate of shrinking, as a share of that of growing. */
    private static final double SHRINK = 0.71;

    private static final double MOVING = 0.3;

    /**
     * A body's centre at the tick, as one cluster shows it.
     *
     * @param length extent of the points along the body
     * @param width and across it
     */
    record Fit(double x, double y, double variance, double length, double width) {}

    private double alongX = 1;
    private double alongY;
    private double length = LEAST_SIZE;
    private double width = LEAST_SIZE;
    private int fits;

    double length() {
        return length;
    }

    double width() {
        return width;
    }

    /** Starts again from one cluster. */
    void reset(Cluster cluster, boolean large) {
        Point axis = cluster.longAxis();
        alongX = axis.x();
        alongY = axis.y();
        length = LEAST_SIZE;
        width = LEAST_SIZE;
        fits = 0;
        learn(fit(cluster, Motion.firstSeen(cluster.x(), cluster.y(), 0), 0), 0, 0, large, large);
    }

    /** How far a point lies outside, given its offset from the centre; negative inside. */
    double distanceOutside(double offsetX, double offsetY) {
        double round = Math.min(0.2, Math.min(length, width) / 2);
        double ahead = Math.abs(offsetX * alongX + offsetY * alongY) - (length / 2 - round);
        double aside = Math.abs(offsetY * alongX - offsetX * alongY) - (width / 2 - round);
        return Plane.length(ahead > 0 ? ahead : 0, aside > 0 ? aside : 0) - round;
    }

    /** Each point is first moved to where the expected motion puts it at the tick's time. */
    Fit fit(Cluster cluster, Motion expected, double time) {
        Cloud cloud = cluster.cloud;
        Extent ahead = new Extent();
        Extent aside = new Extent();
        for (int k = 0; k < cluster.size(); k++) {
            int point = cluster.points.get(k);
            double delay = cloud.scan.get(point).timeOf(cloud.beam[point]) - time;
            double x = cloud.x[point] - expected.x() - expected.vx() * delay;
            double y = cloud.y[point] - expected.y() - expected.vy() * delay;
            ahead.add(x * alongX + y * alongY, cloud.beamX[point] * alongX + cloud.beamY[point] * alongY);
            aside.add(y * alongX - x * alongY, cloud.beamY[point] * alongX - cloud.beamX[point] * alongY);
        }
        double u = ahead.centre(length);
        double v = aside.centre(width);
        double misfit = MISFIT * (Math.abs(length - ahead.size()) + Math.abs(width - aside.size()));
        double variance = NOISE * NOISE + misfit * misfit + FEW / cluster.size();
        return new Fit(
                expected.x() + u * alongX - v * alongY,
                expected.y() + u * alongY + v * alongX,
                variance,
                ahead.size(),
                aside.size());
    }

    /** Sizes grow faster than they shrink, since a partial view can only make a body look smaller. */
    void learn(Fit fit, double vx, double vy, boolean mayGrow, boolean large) {
        double rate = Math.max(0.15, 1.0 / ++fits);
        length = Plane.clamp(
                length + (fit.length() > length ? rate : rate * SHRINK) * (fit.length() - length),
                LEAST_SIZE,
                mayGrow ? LARGEST : Math.max(MOST_PERSON, large ? length : 0));
        width = Plane.clamp(
                width + (fit.width() > width ? rate : rate * SHRINK) * (fit.width() - width),
                LEAST_SIZE,
                mayGrow ? LARGEST : Math.max(MOST_PERSON, large ? width : 0));
        double speed = Plane.length(vx, vy);
        if (speed > MOVING) {
            if (Math.abs(vx * alongX + vy * alongY) < speed * Math.sqrt(0.5)) {
                double formerLength = length;
                length = width;
                width = formerLength;
            }
            alongX = vx / speed;
            alongY = vy / speed;
        }
    }

    /** A vehicle can swivel on the spot, so at a standstill its direction comes from its points. */
    void alignWith(Cluster cluster) {
        Point axis = cluster.longAxis();
        double longer = Math.max(length, width);
        width = Math.min(length, width);
        length = longer;
        alongX = axis.x();
        alongY = axis.y();
    }

    /** Along one axis, from the expected centre. */
    private static final class Extent {
        private double low = Double.POSITIVE_INFINITY;
        private double high = Double.NEGATIVE_INFINITY;
        private boolean seenFromLow;
        private boolean seenFromHigh;

        void add(double position, double beam) {
            low = position < low ? position : low;
            high = position > high ? position : high;
            seenFromLow |= beam > FACING;
            seenFromHigh |= beam < -FACING;
        }

        double size() {
            return high - low;
        }

        double centre(double expectedSize) {
            double middle = (low + high) / 2;
            double unseen = Math.max(0, expectedSize - size()) / 2;
            double excess = (size() - expectedSize - EXCESS) / 2;
            if (excess > 0) {
                // Some of the points are another body's, and there is no telling at which end.
                return Plane.clamp(0, middle - excess, middle + excess);
            }
            if (seenFromLow != seenFromHigh) {
                return middle + (seenFromLow ? unseen : -unseen);
            }
            double play = Math.max(0, unseen - PLAY);
            return Plane.clamp(0, middle - play, middle + play);
        }
    }
}
