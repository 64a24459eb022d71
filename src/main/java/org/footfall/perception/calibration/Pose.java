package org.footfall.perception.calibration;

import java.util.List;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.site.Scanner;

/** A rigid motion of the plane: a turn about the origin, in radians, and then a shift. */
record Pose(double x, double y, double heading) {
    static Pose of(Scanner scanner) {
        return new Pose(scanner.at().x(), scanner.at().y(), scanner.heading());
    }

    /** The motion that takes some points nearest to as many others, by least squares. */
    static Pose fit(List<Point> from, List<Point> to) {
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

    Point apply(Point point) {
        double cos = FastMath.cos(heading);
        double sin = FastMath.sin(heading);
        return new Point(x + cos * point.x() - sin * point.y(), y + sin * point.x() + cos * point.y());
    }

    /** This motion after another. */
    Pose after(Pose first) {
        Point at = apply(new Point(first.x, first.y));
        return new Pose(at.x(), at.y(), Plane.wrap(heading + first.heading));
    }
}
