package org.footfall.site;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.locationtech.jts.geom.Envelope;

/** The solid walls of a site, then its doors' lines, in a grid that says which are near a place. */
public final class Walls {
    /** {@link #near} lists at least every wall within this distance. */
    public static final double REACH = 2;

    public static final double EYE_LEVEL = 1.4;
    private static final double WALL_FACE = 0.05;
    private static final int[] NONE = new int[0];
    private static final double MOST_CELLS = 1e6;

    private final Segment[] segments;
    private final double[] heights;
    private final int[] all;
    private final int solidCount;
    private final double cell;
    private final double perMetre;
    private final Envelope extent;
    private final int columns;
    private final int rows;
    private final int[][] cells;

    /** {@code heights} are those up to which the solid walls stop light. */
    Walls(List<Segment> solid, List<Double> heights, List<Segment> doors, Envelope floor) {
        this.heights = heights.stream().mapToDouble(Double::doubleValue).toArray();
        segments = Stream.concat(solid.stream(), doors.stream()).toArray(Segment[]::new);
        all = IntStream.range(0, segments.length).toArray();
        solidCount = solid.size();
        extent = new Envelope(floor);
        extent.expandBy(REACH);
        cell = Math.max(1, Math.sqrt(extent.getArea() / MOST_CELLS));
        perMetre = 1 / cell;
        columns = (int) (extent.getWidth() / cell) + 1;
        rows = (int) (extent.getHeight() / cell) + 1;
        cells = new int[columns * rows][];
        Arrays.fill(cells, NONE);
        for (int index = 0; index < segments.length; index++) {
            enter(index);
        }
    }

    private void enter(int index) {
        Segment wall = segments[index];
        double reach = REACH + cell * Math.sqrt(0.5);
        int lastRow = row(Math.max(wall.ay(), wall.by()) + REACH);
        int lastColumn = column(Math.max(wall.ax(), wall.bx()) + REACH);
        for (int row = row(Math.min(wall.ay(), wall.by()) - REACH); row <= lastRow; row++) {
            for (int column = column(Math.min(wall.ax(), wall.bx()) - REACH); column <= lastColumn; column++) {
                if (wall.distance(extent.getMinX() + (column + 0.5) * cell, extent.getMinY() + (row + 0.5) * cell)
                        <= reach) {
                    int at = row * columns + column;
                    cells[at] = Arrays.copyOf(cells[at], cells[at].length + 1);
                    cells[at][cells[at].length - 1] = index;
                }
            }
        }
    }

    private int column(double x) {
        return (int) Plane.clamp((x - extent.getMinX()) * perMetre, 0, columns - 1);
    }

    private int row(double y) {
        return (int) Plane.clamp((y - extent.getMinY()) * perMetre, 0, rows - 1);
    }

    /** Indices of the walls and doors near a place. The array is shared, and must not be changed. */
    public int[] near(double x, double y) {
        return cells[row(y) * columns + column(x)];
    }

    public Segment get(int index) {
        return segments[index];
    }

    public boolean isDoor(int index) {
        return index >= solidCount;
    }

    public List<Segment> solid() {
        return List.of(segments).subList(0, solidCount);
    }

    /** The indices of the walls that are neither glass nor lower than a height. */
    public int[] stoppingBeamsAt(double height) {
        return IntStream.range(0, solidCount)
                .filter(index -> heights[index] > height)
                .toArray();
    }

    /** The distance to the nearest solid wall, or {@link #REACH} if that is less. */
    public double clearance(double x, double y) {
        double least = REACH;
        for (int index : near(x, y)) {
            least = isDoor(index) ? least : Math.min(least, segments[index].distance(x, y));
        }
        return least;
    }

    /** The nearest solid wall, if one is within a distance of up to {@link #REACH}. */
    public Optional<Segment> nearest(Point point, double within) {
        ToDoubleFunction<Segment> distance = wall -> wall.distance(point.x(), point.y());
        return Arrays.stream(near(point.x(), point.y()))
                .filter(index -> !isDoor(index))
                .mapToObj(this::get)
                .min(Comparator.comparingDouble(distance))
                .filter(wall -> distance.applyAsDouble(wall) < within);
    }

    /** Whether no solid wall, even of glass, crosses a line. */
    public boolean inSight(Segment line) {
        return isClear(line, 0, index -> !isDoor(index));
    }

    /** Whether something is in sight that may hang on a wall, or be drawn a little behind the wall's face. */
    public boolean canSee(Point eye, Point thing) {
        return canSee(eye, thing, EYE_LEVEL);
    }

    /** The same over walls that are no higher than a level. */
    public boolean canSee(Point eye, Point thing, double level) {
        double distance = eye.distance(thing);
        return distance <= WALL_FACE
                || isClear(
                        new Segment(eye, eye.toward(thing, 1 - WALL_FACE / distance)),
                        0,
                        index -> !isDoor(index) && heights[index] > level);
    }

    /** Whether a disc with a radius of up to 1 m can slide along a line without touching a wall or a door. */
    public boolean isPassable(Segment line, double radius) {
        return isClear(line, radius, index -> true);
    }

    /** Whether a line never comes much nearer to a solid wall than its start is. */
    public boolean opensOut(Segment line) {
        return isClear(line, 0.95 * Math.min(1, clearance(line.ax(), line.ay())), index -> !isDoor(index));
    }

    private boolean isClear(Segment line, double radius, IntPredicate counts) {
        int stops = (int) (line.length() / (2 * (REACH - radius))) + 1;
        // A long line among few walls is soonest tried against them all.
        boolean isLong = stops > segments.length;
        for (int stop = 0; stop < (isLong ? 1 : stops); stop++) {
            Point at = line.at((stop + 0.5) / stops);
            for (int index : isLong ? all : near(at.x(), at.y())) {
                Segment wall = segments[index];
                if (counts.test(index) && (radius == 0 ? wall.crosses(line) : isWithin(wall, line, radius))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isWithin(Segment wall, Segment line, double radius) {
        return Math.min(wall.ax(), wall.bx()) - radius < Math.max(line.ax(), line.bx())
                && Math.max(wall.ax(), wall.bx()) + radius > Math.min(line.ax(), line.bx())
                && Math.min(wall.ay(), wall.by()) - radius < Math.max(line.ay(), line.by())
                && Math.max(wall.ay(), wall.by()) + radius > Math.min(line.ay(), line.by())
                && wall.distance(line) < radius;
    }
}
