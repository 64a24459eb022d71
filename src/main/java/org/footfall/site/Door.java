package org.footfall.site;

import org.footfall.math.Point;
import org.footfall.math.Segment;

/** A stretch of the outline where people come and go. The floor lies on the left of its line. */
public record Door(String id, Segment line) {
    /** How far inside the door's line a point lies; negative outside. */
    public double depth(double x, double y) {
        return line.side(x, y) / line.length();
    }

    /** The point a given depth inside the door, a share of the way along it. */
    public Point inside(double share, double depth) {
        return line.at(share).plus(inwardX() * depth, inwardY() * depth);
    }

    public double inwardX() {
        return (line.ay() - line.by()) / line.length();
    }

    public double inwardY() {
        return (line.bx() - line.ax()) / line.length();
    }

    public Figure figure() {
        return Figure.line(line);
    }
}
