package org.footfall.math;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Finds the points near a place. Points are counting-sorted into cells, row by row, so a query reads one
 * stretch of memory for each row that it touches. Cells grow when the points are sparse, which keeps the cost of a
 * rebuild in proportion to their number.
 */
public final class CellList {
    /** Cells are this many times as high as they are wide, since only a further row makes a query longer. */
    private static final int SLICES = 4;

    private final double leastCell;
    private double perMetre;
    private double minX;
    private double minY;
    private int columns;
    private int rows;
    private int[] starts = new int[0];
    private int[] order = new int[0];
    private int[] slots = new int[0];
    private double[] sortedX = new double[0];
    private double[] sortedY = new double[0];
    private int[] found = new int[0];

    public CellList(double cell) {
        leastCell = cell;
    }

    public <T> void rebuild(List<T> items, ToDoubleFunction<T> x, ToDoubleFunction<T> y) {
        double[] xs = new double[items.size()];
        double[] ys = new double[items.size()];
        for (int i = 0; i < xs.length; i++) {
            xs[i] = x.applyAsDouble(items.get(i));
            ys[i] = y.applyAsDouble(items.get(i));
        }
        rebuild(xs, ys, xs.length);
    }

    public void rebuild(double[] x, double[] y, int count) {
        fitGrid(x, y, count);
        int cells = columns * rows;
        if (starts.length < cells + 2) {
            starts = new int[2 * cells + 2];
        }
        if (order.length < count) {
            order = new int[2 * count];
            slots = new int[2 * count];
            found = new int[2 * count];
            sortedX = new double[2 * count];
            sortedY = new double[2 * count];
        }
        Arrays.fill(starts, 0, cells + 2, 0);
        for (int i = 0; i < count; i++) {
            slots[i] = row(y[i]) * columns + column(x[i]);
            starts[slots[i] + 2]++;
        }
        for (int cell = 2; cell < cells + 2; cell++) {
            starts[cell] += starts[cell - 1];
        }
        for (int i = 0; i < count; i++) {
            int slot = starts[slots[i] + 1]++;
            slots[i] = slot;
            order[slot] = i;
            sortedX[slot] = x[i];
            sortedY[slot] = y[i];
        }
    }

    private void fitGrid(double[] x, double[] y, int count) {
        minX = count == 0 ? 0 : x[0];
        minY = count == 0 ? 0 : y[0];
        double maxX = minX;
        double maxY = minY;
        for (int i = 1; i < count; i++) {
            minX = x[i] < minX ? x[i] : minX;
            minY = y[i] < minY ? y[i] : minY;
            maxX = x[i] > maxX ? x[i] : maxX;
            maxY = y[i] > maxY ? y[i] : maxY;
        }
        double most = count + 2.0;
        double width = maxX - minX;
        double height = maxY - minY;
        perMetre = 1 / Math.max(leastCell, Math.max(Math.sqrt(width * height / most), (width + height) / most));
        columns = (int) (width * perMetre * SLICES) + 1;
        rows = (int) (height * perMetre) + 1;
    }

    private int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) ((x - minX) * perMetre * SLICES)));
    }

    private int row(double y) {
        return Math.max(0, Math.min(rows - 1, (int) ((y - minY) * perMetre)));
    }

    /** Counts the points within a radius. Until the next query, {@link #found} gives their indices. */
    public int near(double x, double y, double radius) {
        return slotsNear(x, y, radius, found);
    }

    /** The same for any thread: puts their slots into an array that is longer than the number of points. */
    public int slotsNear(double x, double y, double radius, int[] into) {
        int count = 0;
        int left = column(x - radius);
        int right = column(x + radius);
        for (int row = row(y - radius), last = row(y + radius); row <= last; row++) {
            for (int slot = starts[row * columns + left], end = starts[row * columns + right + 1]; slot < end; slot++) {
                double dx = sortedX[slot] - x;
                double dy = sortedY[slot] - y;
                into[count] = slot;
                count += 1 - Plane.under(radius * radius, dx * dx + dy * dy);
            }
        }
        return count;
    }

    public int found(int k) {
        return order[found[k]];
    }

    /** A point's place in the order of the cells. */
    public int slot(int point) {
        return slots[point];
    }

    public int point(int slot) {
        return order[slot];
    }
}
