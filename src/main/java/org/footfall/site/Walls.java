package org.footfall.site;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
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
    /** Below that of glass, so that one level tells doors from solid walls. */
    private static final double DOOR_HEIGHT = -1;

    private static final int[] NONE = new int[0];
    private static final double[] NO_DISTANCES = new double[0];
    private static final double MOST_CELLS = 1e6;

    private final Segment[] segments;
    private final double[] heights;
    private final int[] all;

    /** For each wall, its least and greatest x, then y. */
    private final double[] boxes;

    private final boolean[] dividing;
    private final int solidCount;
    private final double cell;
    private final double perMetre;
    private final Envelope extent;
    private final int columns;
    private final int rows;
    private final int[][] cells;

    /** For each wall of each cell, in rising order, how near it can be to a place in that cell. */
    private final double[][] nearest;

    /** {@code heights} are those up to which the solid walls stop light. */
    Walls(List<Segment> solid, List<Double> heights, List<Segment> doors, Envelope floor) {
        this.heights = DoubleStream.concat(
                        heights.stream().mapToDouble(Double::doubleValue),
                        doors.stream().mapToDouble(door -> DOOR_HEIGHT))
                .toArray();
        segments = Stream.concat(solid.stream(), doors.stream()).toArray(Segment[]::new);
        all = IntStream.range(0, segments.length).toArray();
        solidCount = solid.size();
        boxes = Arrays.stream(segments)
                .flatMapToDouble(wall -> DoubleStream.of(
                        Math.min(wall.ax(), wall.bx()),
                        Math.max(wall.ax(), wall.bx()),
                        Math.min(wall.ay(), wall.by()),
                        Math.max(wall.ay(), wall.by())))
                .toArray();
        dividing = new boolean[segments.length];
        for (int index = 0; index < solidCount; index++) {
            Segment wall = segments[index];
            DoubleSummaryStatistics sides = DoubleStream.of(
                            wall.side(floor.getMinX(), floor.getMinY()),
                            wall.side(floor.getMaxX(), floor.getMinY()),
                            wall.side(floor.getMinX(), floor.getMaxY()),
                            wall.side(floor.getMaxX(), floor.getMaxY()))
                    .summaryStatistics();
            dividing[index] = sides.getMin() < 0 && sides.getMax() > 0;
        }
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
        nearest = new double[cells.length][];
        Arrays.setAll(nearest, this::sortByDistance);
    }

    private double[] sortByDistance(int at) {
        if (cells[at] == NONE) {
            return NO_DISTANCES;
        }
        double x = extent.getMinX() + (at % columns + 0.5) * cell;
        double y = extent.getMinY() + (Math.floorDiv(at, columns) + 0.5) * cell;
        cells[at] = Arrays.stream(cells[at])
                .boxed()
                .sorted(Comparator.comparingDouble(index -> segments[index].distance(x, y)))
                .mapToInt(Integer::intValue)
                .toArray();
        return Arrays.stream(cells[at])
                .mapToDouble(index -> segments[index].distance(x, y) - cell * Math.sqrt(0.5))
                .toArray();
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

    /** How many of the first walls that are {@link #near} a place may be within a distance of it. */
    public int countWithin(double x, double y, double distance) {
        double[] distances = nearest[row(y) * columns + column(x)];
        int count = 0;
        while (count < distances.length && distances[count] <= distance) {
            count++;
        }
        return count;
    }

    public Segment get(int index) {
        return segments[index];
    }

    public boolean isDoor(int index) {
        return index >= solidCount;
    }

    /** Whether a wall is solid, and may have floor on each side of its line. */
    public boolean divides(int index) {
        return dividing[index];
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
        int at = row(y) * columns + column(x);
        for (int k = 0; k < cells[at].length && nearest[at][k] < least; k++) {
            least = isDoor(cells[at][k]) ? least : Math.min(least, segments[cells[at][k]].distance(x, y));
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
        return isClear(line, 0, DOOR_HEIGHT);
    }

    /** Whether something is in sight that may hang on a wall, or be drawn a little behind the wall's face. */
    public boolean canSee(Point eye, Point thing) {
        return canSee(eye, thing, EYE_LEVEL);
    }

    /** The same over walls that are no higher than a level. */
    public boolean canSee(Point eye, Point thing, double level) {
        double distance = eye.distance(thing);
        return distance <= WALL_FACE
                || isClear(new Segment(eye, eye.toward(thing, 1 - WALL_FACE / distance)), 0, Math.max(0, level));
    }

    /** Whether a disc with a radius of up to 1 m can slide along a line without touching a wall or a door. */
    public boolean isPassable(Segment line, double radius) {
        return isClear(line, radius, Double.NEGATIVE_INFINITY);
    }

    /** Whether a line never comes much nearer to a solid wall than its start is. */
    public boolean opensOut(Segment line) {
        return isClear(line, 0.95 * Math.min(1, clearance(line.ax(), line.ay())), DOOR_HEIGHT);
    }

    private boolean meets(int index, double west, double east, double south, double north) {
        int box = 4 * index;
        return (Plane.under(east, boxes[box])
                        | Plane.under(boxes[box + 1], west)
                        | Plane.under(north, boxes[box + 2])
                        | Plane.under(boxes[box + 3], south))
                == 0;
    }

    /** Only walls that are higher than a level count. */
    private boolean isClear(Segment line, double radius, double level) {
        double length = line.length();
        int stops = (int) (length / (2 * (REACH - radius))) + 1;
        // A long line among few walls is soonest tried against them all.
        boolean isLong = 8 * (stops - 1) > segments.length;
        double x = (line.ax() + line.bx()) / 2;
        double y = (line.ay() + line.by()) / 2;
        double wide = Math.abs(line.ax() - x) + radius + 1e-9;
        double high = Math.abs(line.ay() - y) + radius + 1e-9;
        for (int stop = 0; stop < (isLong ? 1 : stops); stop++) {
            Point at = line.at((stop + 0.5) / stops);
            int[] near = isLong ? all : near(at.x(), at.y());
            int count = isLong ? all.length : countWithin(at.x(), at.y(), length / (2 * stops) + radius);
            for (int k = 0; k < count; k++) {
                int index = near[k];
                if (meets(index, x - wide, x + wide, y - high, y + high)
                        && heights[index] > level
                        && touches(segments[index], line, radius, length)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean touches(Segment wall, Segment line, double radius, double length) {
        if (radius == 0) {
            return wall.crosses(line);
        }
        double one = line.side(wall.ax(), wall.ay());
        double two = line.side(wall.bx(), wall.by());
        double reach = radius * length;
        return !((one > reach && two > reach) || (one < -reach && two < -reach)) && wall.distance(line) < radius;
    }
}
