package org.footfall.site;

import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.locationtech.jts.geom.Envelope;

/** A number for each square of a floor. Squares are larger on a large floor, so that their count is bounded. */
public final class Grid {
    private static final double MOST_ACROSS = 160;

    public final double[] values;
    private final Envelope extent;
    private final double side;
    private final int columns;
    private final int rows;

    public Grid(Site site, double leastSide) {
        extent = site.floor().getEnvelopeInternal();
        side = Math.max(leastSide, extent.maxExtent() / MOST_ACROSS);
        columns = (int) Math.ceil(extent.getWidth() / side);
        rows = (int) Math.ceil(extent.getHeight() / side);
        values = new double[columns * rows];
    }

    public double side() {
        return side;
    }

    /** A place beyond the floor counts to the nearest square. */
    public int cell(double x, double y) {
        int row = (int) Plane.clamp((y - extent.getMinY()) / side, 0, rows - 1);
        return row * columns + (int) Plane.clamp((x - extent.getMinX()) / side, 0, columns - 1);
    }

    public Point middle(int cell) {
        int row = cell / columns;
        return new Point(extent.getMinX() + (cell % columns + 0.5) * side, extent.getMinY() + (row + 0.5) * side);
    }
}
