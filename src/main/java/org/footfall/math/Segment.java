package org.footfall.math;

/** A straight line from a to b, which may be one point. */
public record Segment(double ax, double ay, double bx, double by) {
    public Segment(Point a, Point b) {
        this(a.x(), a.y(), b.x(), b.y());
    }

    public double length() {
        return Plane.length(bx - ax, by - ay);
    }

    public Point at(double share) {
        return new Point(ax + (bx - ax) * share, ay + (by - ay) * share);
    }

    /** Where the point nearest to (x, y) lies: 0 at a and 1 at b. */
    public double nearestShare(double x, double y) {
        double dx = bx - ax;
        double dy = by - ay;
        double square = dx * dx + dy * dy;
        return square == 0 ? 0 : Plane.clamp(((x - ax) * dx + (y - ay) * dy) / square, 0, 1);
    }

    public Point nearest(double x, double y) {
        return at(nearestShare(x, y));
    }

    public double distance(double x, double y) {
        double share = nearestShare(x, y);
        return Plane.length(ax + (bx - ax) * share - x, ay + (by - ay) * share - y);
    }

    public double distance(Segment other) {
        return crosses(other)
                ? 0
                : Math.min(
                        Math.min(distance(other.ax, other.ay), distance(other.bx, other.by)),
                        Math.min(other.distance(ax, ay), other.distance(bx, by)));
    }

    /** The shortest line from this segment to one that does not cross it. */
    public Segment linkTo(Segment other) {
        Point fromA = other.nearest(ax, ay);
        Point fromB = other.nearest(bx, by);
        Point toA = nearest(other.ax, other.ay);
        Point toB = nearest(other.bx, other.by);
        return shorter(
                shorter(new Segment(ax, ay, fromA.x(), fromA.y()), new Segment(bx, by, fromB.x(), fromB.y())),
                shorter(
                        new Segment(toA.x(), toA.y(), other.ax, other.ay),
                        new Segment(toB.x(), toB.y(), other.bx, other.by)));
    }

    private static Segment shorter(Segment one, Segment two) {
        return one.length() <= two.length() ? one : two;
    }

    /** Positive on the left of the line from a to b, in proportion to the distance from it. */
    public double side(double x, double y) {
        return (bx - ax) * (y - ay) - (by - ay) * (x - ax);
    }

    /** Whether the other's ends lie strictly on both sides of this segment, and it passes between or through its ends. */
    public boolean crosses(Segment other) {
        return side(other.ax, other.ay) * side(other.bx, other.by) < 0 && other.side(ax, ay) * other.side(bx, by) <= 0;
    }

    /** How far a ray with a unit direction runs before it meets this segment; infinite when it never does. */
    public double rayDistance(double x, double y, double dx, double dy) {
        double across = dx * (by - ay) - dy * (bx - ax);
        double distance = ((ax - x) * (by - ay) - (ay - y) * (bx - ax)) / across;
        double share = ((ax - x) * dy - (ay - y) * dx) / across;
        // The slack keeps a ray from slipping between two walls at their shared corner.
        return distance > 0 && share >= -1e-9 && share <= 1 + 1e-9 ? distance : Double.POSITIVE_INFINITY;
    }
}
