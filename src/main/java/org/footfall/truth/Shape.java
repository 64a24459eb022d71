package org.footfall.truth;

import org.footfall.math.Plane;

/** The cross-section of a body, about its centre, with x ahead and y to the left. */
public sealed interface Shape {
    /** The radius of a circle about the centre that holds the shape. */
    double reach();

    /** How far it reaches to either side of a direction, at most, times that direction's length. */
    double breadth(double dx, double dy);

    /** How far a ray with a unit direction runs before it enters the shape; negative, infinite or NaN if it misses or starts inside. */
    double rayDistance(double x, double y, double dx, double dy);

    /** A person's torso. */
    record Ellipse(double halfDepth, double halfWidth) implements Shape {
        @Override
        public double reach() {
            return halfDepth > halfWidth ? halfDepth : halfWidth;
        }

        @Override
        public double breadth(double dx, double dy) {
            return Plane.length(halfDepth * dy, halfWidth * dx);
        }

        @Override
        public double rayDistance(double x, double y, double dx, double dy) {
            double depth = halfDepth * halfDepth;
            double width = halfWidth * halfWidth;
            double a = dx * dx * width + dy * dy * depth;
            double b = dx * (x * width) + dy * (y * depth);
            return (-b - Math.sqrt(b * b - a * (x * x * width + y * y * depth - depth * width))) / a;
        }
    }

    /** A cart or a wheelchair: a rectangle whose corners are cut off at 45 degrees, {@code bevel} along each side. */
    record Box(double halfLength, double halfWidth, double bevel) implements Shape {
        @Override
        public double reach() {
            return Plane.length(halfLength, halfWidth);
        }

        @Override
        public double breadth(double dx, double dy) {
            return halfLength * Math.abs(dy) + halfWidth * Math.abs(dx);
        }

        @Override
        public double rayDistance(double x, double y, double dx, double dy) {
            double diagonal = halfLength + halfWidth - bevel;
            double enters = Math.max(
                    Math.max(entry(x, dx, halfLength), entry(y, dy, halfWidth)),
                    Math.max(entry(x + y, dx + dy, diagonal), entry(x - y, dx - dy, diagonal)));
            double leaves = -Math.max(
                    Math.max(entry(x, -dx, halfLength), entry(y, -dy, halfWidth)),
                    Math.max(entry(x + y, -(dx + dy), diagonal), entry(x - y, -(dx - dy), diagonal)));
            return enters > 0 && enters <= leaves ? enters : Double.POSITIVE_INFINITY;
        }

        /** When a ray enters the slab from -half to half. */
        private static double entry(double start, double direction, double half) {
            return (-Math.copySign(half, direction) - start) / direction;
        }
    }
}
