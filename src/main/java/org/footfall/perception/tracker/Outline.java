package org.footfall.perception.tracker;

import org.footfall.math.Plane;
import org.footfall.math.Point;

/** A box with round corners, at one place. {@code length} and {@code width} are half sizes. */
record Outline(double x, double y, double cos, double sin, double length, double width, double rounding) {
    /** How far it reaches from its centre along a unit direction. */
    double support(double nx, double ny) {
        return (length - rounding) * Math.abs(ahead(nx, ny)) + (width - rounding) * Math.abs(left(nx, ny)) + rounding;
    }

    /** The offset from the centre of the point that reaches farthest along a unit direction. */
    Point tip(double nx, double ny) {
        double u = Math.copySign(length - rounding, ahead(nx, ny));
        double v = Math.copySign(width - rounding, left(nx, ny));
        return new Point(u * cos - v * sin + rounding * nx, u * sin + v * cos + rounding * ny);
    }

    /** The outward normal at the point of the outline that is nearest to an offset from the centre. */
    Point normal(double dx, double dy) {
        double u = ahead(dx, dy);
        double v = left(dx, dy);
        double pastU = Math.abs(u) - (length - rounding);
        double pastV = Math.abs(v) - (width - rounding);
        double nu = pastU > pastV ? 1 : 0;
        double nv = 1 - nu;
        if (pastU > 0 && pastV > 0) {
            double past = Plane.length(pastU, pastV);
            nu = pastU / past;
            nv = pastV / past;
        }
        nu = Math.copySign(nu, u);
        nv = Math.copySign(nv, v);
        return new Point(nu * cos - nv * sin, nu * sin + nv * cos);
    }

    /** How far a place lies outside; negative inside. */
    double distance(double px, double py) {
        Point normal = normal(px - x, py - y);
        return (px - x) * normal.x() + (py - y) * normal.y() - support(normal.x(), normal.y());
    }

    /** About how deep another reaches into it; negative when they are apart. */
    double overlap(Outline other) {
        Point normal = normal(other.x - x, other.y - y);
        return other.support(normal.x(), normal.y()) - distance(other.x, other.y);
    }

    /** About the farthest that any part of it moves in becoming another. */
    double shiftTo(Outline other) {
        return Plane.length(other.x - x, other.y - y)
                + Math.abs(left(other.cos, other.sin)) * (Math.max(length, width) - rounding)
                + Math.abs(other.length - length)
                + Math.abs(other.width - width);
    }

    /** The radius of a circle about the centre that holds it. */
    double reach() {
        return Plane.length(length - rounding, width - rounding) + rounding;
    }

    double ahead(double dx, double dy) {
        return dx * cos + dy * sin;
    }

    double left(double dx, double dy) {
        return dy * cos - dx * sin;
    }
}
