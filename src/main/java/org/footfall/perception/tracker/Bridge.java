package org.footfall.perception.tracker;

import java.util.function.LongFunction;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/** The way that a body took out of sight, from the end of one tracklet to the start of another. */
record Bridge(Tracklet from, Tracklet to) {
    static final int LONGEST_GAP = 8 * Ticks.PER_SECOND;

    /** A tracklet may outlast the start of its successor by this many ticks. */
    static final int MOST_OVERLAP = 5;

    private static final double FASTEST = 2.5;

    /** In metres. */
    static final double LONGEST = 1 + FASTEST * Ticks.seconds(LONGEST_GAP);

    /** A velocity is kept for about this many seconds. */
    private static final double PERSISTENCE = 0.75;

    /** The deviation of where the body turns up: metres at once, and more for each second. */
    private static final double MISS = 0.16;

    private static final double MISS_PER_SECOND = 0.14;
    private static final double SWERVE = 0.25;
    private static final double SWERVE_PER_ROOT_SECOND = 0.18;

    /** A part of a vehicle lies this far from its centre. */
    private static final double OFF_CENTRE = 0.25;

    /** Costs and rebates, in log-likelihood. */
    private static final double PER_SECOND = 0.18;

    private static final double SAME_TARGET = 0.75;
    private static final double SAME_VEHICLE = 4;
    private static final double PER_VIEW_OF_ANOTHER_FORM = 0.25;
    private static final double ANOTHER_FORM = 5;
    private static final double PER_SECOND_EXPOSED = 6;
    private static final int PROBES = 12;

    double seconds() {
        return Ticks.seconds(to.first - from.last());
    }

    static boolean isPossible(Tracklet from, Tracklet to) {
        long gap = to.first - from.last();

        return gap >= -MOST_OVERLAP
                && gap <= LONGEST_GAP
                && to.first > from.first
                && to.last() > from.last()
                && Plane.length(
                                to.start().x() - from.end().x(),
                                to.start().y() - from.end().y())
                        < 1 + FASTEST * Math.abs(Ticks.seconds(gap));
    }

    /** Its negative log-likelihood, by the motion at its two ends. */
    double cost() {
        Motion a = from.end();
        Motion b = to.start();
        double gap = seconds();
        double time = Math.abs(gap);
        boolean differ = from.target.isVehicle() != to.target.isVehicle();
        double spread = MISS + MISS_PER_SECOND * time + (differ ? OFF_CENTRE : 0);
        double variance = spread * spread + a.pp() + b.pp() + time * time * a.vv() * b.vv() / (a.vv() + b.vv()) / 2;
        double weight = (b.vv() + SWERVE * SWERVE) / (a.vv() + b.vv() + 2 * SWERVE * SWERVE);
        double missX = b.x() - a.x() - gap * (weight * a.vx() + (1 - weight) * b.vx());
        double missY = b.y() - a.y() - gap * (weight * a.vy() + (1 - weight) * b.vy());
        double swerve = SWERVE + SWERVE_PER_ROOT_SECOND * Math.sqrt(Math.min(time, 4));
        double cost = FastMath.log(rarity(missX, missY, variance, MISS)
                        * rarity(b.vx() - a.vx(), b.vy() - a.vy(), swerve * swerve + a.vv() + b.vv(), SWERVE))
                + PER_SECOND * time;
        Tracklet person = from.target.isVehicle() ? to : from;
        if (differ && person.whole == null) {
            cost += Math.min(ANOTHER_FORM, PER_VIEW_OF_ANOTHER_FORM * person.clarity());
        }
        return cost - (from.target == to.target ? SAME_TARGET : from.whole == to.target ? SAME_VEHICLE : 0);
    }

    /** How many times less likely than a perfect hit at the least deviation, by Student's t in the plane. */
    private static double rarity(double x, double y, double variance, double least) {
        double root = 1 + (x * x + y * y) / (6 * variance);
        return variance / (least * least) * (root * root) * (root * root);
    }

    /** The cost of passing through places that were seen to be empty, or to hold somebody else. Past {@code most} it is infinite. */
    double exposure(LongFunction<@Nullable Scene> past, double most) {
        long stride = Math.max(1, (to.first - from.last()) / PROBES);
        double cost = 0;
        for (long tick = from.last() + (stride + 1) / 2; tick < to.first; tick += stride) {
            Scene scene = past.apply(tick);
            Fix fix = at(tick);
            if (scene != null) {
                cost += scene.isTaken(fix.x(), fix.y()) || scene.shadows().isEmpty(fix.x(), fix.y())
                        ? PER_SECOND_EXPOSED
                        : 0;
            }
            if (cost * Ticks.seconds(stride) > most) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return cost * Ticks.seconds(stride);
    }

    /** A straight line, bent toward the velocity at either end. */
    Fix at(long tick) {
        Motion a = from.end();
        Motion b = to.start();
        double since = Ticks.seconds(tick - from.last());
        double until = seconds() - since;
        double share = since / seconds();
        double vx = (b.x() - a.x()) / seconds();
        double vy = (b.y() - a.y()) / seconds();
        double leaving = bend(a, since) * (1 - share) * (1 - share);
        double arriving = bend(b, until) * share * share;
        return Fix.inferred(
                tick,
                a.x() + since * vx + leaving * (a.vx() - vx) - arriving * (b.vx() - vx),
                a.y() + since * vy + leaving * (a.vy() - vy) - arriving * (b.vy() - vy));
    }

    private static double bend(Motion end, double seconds) {
        return seconds / (1 + seconds / PERSISTENCE) / (1 + end.vv() / (SWERVE * SWERVE) / 4);
    }
}
