package org.footfall.tracking;

import org.footfall.math.Plane;

/**
 * The size and direction of one body, learned from its own points. It finds the body's centre from a cluster: beams
 * show only near sides, so along an axis that was seen from one end alone, the body is taken to go on behind.
 */
final class Footprint {
    /** Nobody is much thinner than this. */
    private static final double LEAST_SIZE = 0.28;

    private static final double FACING = 0.25;
    private static final double MOVING = 0.25;

    /**
     * A body's centre as one cluster shows it.
     *
     * @param length extent of the points along the body
     * @param width and across it
     * @param delay mean seconds from the tick to the points' scans
     */
    record Fit(double x, double y, double variance, double length, double width, double delay) {}

    private double alongX = 1;
    private double alongY;
    private double length = LEAST_SIZE;
    private double width = LEAST_SIZE;
    private int fits;

    /** How far a point lies outside, given its offset from the centre; negative inside. */
    double distanceOutside(double offsetX, double offsetY) {
        double round = Math.min(length, width) / 2;
        double ahead = Math.max(0, Math.abs(offsetX * alongX + offsetY * alongY) - (length / 2 - round));
        double aside = Math.max(0, Math.abs(offsetY * alongX - offsetX * alongY) - (width / 2 - round));
        return Plane.length(ahead, aside) - round;
    }

    Fit fit(Cloud cloud, Cluster cluster, double time) {
        Extent ahead = new Extent();
        Extent aside = new Extent();
        double delay = 0;
        for (int k = 0; k < cluster.points.size(); k++) {
            int point = cluster.points.get(k);
            ahead.add(
                    cloud.x[point] * alongX + cloud.y[point] * alongY,
                    cloud.beamX[point] * alongX + cloud.beamY[point] * alongY);
            aside.add(
                    cloud.y[point] * alongX - cloud.x[point] * alongY,
                    cloud.beamY[point] * alongX - cloud.beamX[point] * alongY);
            delay += (cloud.scan.get(point).time() - time) / cluster.points.size();
        }
        double u = ahead.centre(length);
        double v = aside.centre(width);
        double misfit = (Math.abs(length - ahead.size()) + Math.abs(width - aside.size())) / 5;
        double variance = 0.03 * 0.03 + misfit * misfit + 0.01 / cluster.points.size();
        return new Fit(u * alongX - v * alongY, u * alongY + v * alongX, variance, ahead.size(), aside.size(), delay);
    }

    /** Sizes grow faster than they shrink, since a partial view can only make a body look smaller. */
    void learn(Fit fit, double vx, double vy) {
        double rate = Math.max(0.15, 1.0 / ++fits);
        length = Math.max(LEAST_SIZE, length + (fit.length() > length ? rate : rate / 3) * (fit.length() - length));
        width = Math.max(LEAST_SIZE, width + (fit.width() > width ? rate : rate / 3) * (fit.width() - width));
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
            double unseen = Math.max(0, expectedSize - size());
            return (low + high + (seenFromLow ? unseen : 0) - (seenFromHigh ? unseen : 0)) / 2;
        }
    }
}
