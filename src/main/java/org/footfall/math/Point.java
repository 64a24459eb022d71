package org.footfall.math;

import org.footfall.io.Text;

/** A place on the floor, in metres. */
public record Point(double x, double y) {
    public double distance(double toX, double toY) {
        return Plane.length(toX - x, toY - y);
    }

    public double distance(Point other) {
        return distance(other.x, other.y);
    }

    public Point plus(double dx, double dy) {
        return new Point(x + dx, y + dy);
    }

    /** The point that lies the given share of the way to another. */
    public Point toward(Point other, double share) {
        return plus((other.x - x) * share, (other.y - y) * share);
    }

    @Override
    public String toString() {
        return Text.format("(%.2f, %.2f)", x, y);
    }
}
