package org.footfall.math;

import java.util.List;
import org.apache.commons.math3.util.FastMath;

/** A rigid motion of the plane: a turn about the origin, in radians, and then a shift. */
public record Pose(double x, double y, double heading) {
    public static final Pose NONE = new Pose(0, 0, 0);

    /** The motion that takes some points nearest to as many others, by least squares. */
    public static Pose fit(List<Point> from, List<Point> to) {
        Point start = mean(from);
        Point end = mean(to);
        double cos = 0;
        double sin = 0;
        for (int k = 0; k < from.size(); k++) {
            Point a = from.get(k).plus(-start.x(), -start.y());
            Point b = to.get(k).plus(-end.x(), -end.y());
            cos += a.x() * b.x() + a.y() * b.y();
            sin += a.x() * b.y() - a.y() * b.x();
        }
        double heading = FastMath.atan2(sin, cos);
        Point turned = new Pose(0, 0, heading).apply(start);
        return new Pose(end.x() - turned.x(), end.y() - turned.y(), heading);
    }

    private static Point mean(List<Point> points) {
        return new Point(
                points.stream().mapToDouble(Point::x).sum() / points.size(),
                points.stream().mapToDouble(Point::y).sum() / points.size());
    }

    public Point at() {
        return new Point(x, y);
    }

    public Pose inverse() {
        Point back = new Pose(0, 0, -heading).apply(new Point(-x, -y));
        return new Pose(back.x(), back.y(), -heading);
    }

    /** The pose that lies a share of the way to another, or beyond it. */
    public Pose toward(Pose other, double share) {
        Point at = at().toward(other.at(), share);
        return new Pose(at.x(), at.y(), heading + share * Plane.wrap(other.heading - heading));
    }

    public double distance(Pose other) {
        return at().distance(other.at());
    }

    /** The size of the turn to another's heading. */
    public double angle(Pose other) {
        return Math.abs(Plane.wrap(other.heading - heading));
    }

    public Point apply(Point point) {
        double cos = FastMath.cos(heading);
        double sin = FastMath.sin(heading);
        return new Point(x + cos * point.x() - sin * point.y(), y + sin * point.x() + cos * point.y());
    }

    /** This motion after another. */
    public Pose after(Pose first) {
        Point at = apply(new Point(first.x, first.y));
        return new Pose(at.x(), at.y(), Plane.wrap(heading + first.heading));
    }
}
