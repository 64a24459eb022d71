package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.footfall.io.Text;
import org.footfall.math.Point;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/**
 * A two-way corridor with bends, and a door or a room at each end. Its number sets its shape and its width, so a plan
 * that is drawn again is no wider. A third have a dead end, and half have an exhibit.
 */
final class RandomCorridor {
    private static final double[] WIDTHS = {0.9, 1, 1.1, 1.2, 1.4, 1.7, 2.2};
    private static final GeometryFactory GEOMETRY = new GeometryFactory();
    private static final BufferParameters SQUARE =
            new BufferParameters(1, BufferParameters.CAP_FLAT, BufferParameters.JOIN_MITRE, 5);

    private enum Bends {
        L,
        Z,
        U,
        T,
        SLANTED
    }

    /** A place on a centre line, and the direction of that line. */
    private record Pose(Point at, double heading) {
        Pose ahead(double distance) {
            return new Pose(at.plus(distance * Math.cos(heading), distance * Math.sin(heading)), heading);
        }

        Pose turned(double angle) {
            return new Pose(at, heading + angle);
        }

        Point left(double distance) {
            return turned(Math.PI / 2).ahead(distance).at;
        }
    }

    private final Random random;
    private final double width;
    private final List<Geometry> parts = new ArrayList<>();
    private final List<String> doors = new ArrayList<>();
    /** On the walls, wherever an exhibit may hang. */
    private final List<Point> walls = new ArrayList<>();

    RandomCorridor(long number, boolean rooms, Random random) {
        this.random = random;
        width = WIDTHS[Math.floorMod(number, WIDTHS.length)];
        double turn = (random.nextBoolean() ? 1 : -1) * Math.PI / 2;
        Bends bends = Bends.values()[Math.floorMod(number, Bends.values().length)];
        double[] turns = switch (bends) {
            case L, T -> new double[] {turn};
            case Z -> new double[] {turn, -turn};
            case U -> new double[] {turn, turn};
            case SLANTED -> new double[] {turn * random.nextDouble(0.2, 1.2), -turn * random.nextDouble(0.2, 0.9)};
        };
        Pose start = new Pose(new Point(0, 0), random.nextBoolean() ? 0 : random.nextDouble(2 * Math.PI));
        Pose first = start.ahead(width + random.nextDouble(3, 7));
        List<Pose> line = new ArrayList<>(List.of(start, first));
        Pose last = first;
        for (double each : turns) {
            // The rooms at the two ends of a U must not meet.
            double least = bends == Bends.U && rooms && line.size() == 2 ? 5 : 1;
            last = last.turned(each).ahead(width + random.nextDouble(least, 7));
            line.add(last);
        }
        corridor(line);
        end(start.turned(Math.PI), rooms);
        end(last, rooms);
        if (bends == Bends.T) {
            Pose branch = first.turned(-turn).ahead(width + random.nextDouble(2, 6));
            corridor(List.of(first, branch));
            end(branch, rooms);
        }
        if (random.nextInt(3) == 0) {
            Pose mouth = start.ahead(width / 2 + random.nextDouble(0.5, 2)).turned(-turn);
            Pose deadEnd = mouth.ahead(width / 2 + random.nextDouble(1, 4));
            corridor(List.of(mouth, deadEnd));
            walls.add(deadEnd.at);
        }
    }

    private void corridor(List<Pose> line) {
        parts.add(strip(line, width));
        Pose last = line.get(line.size() - 1);
        walls.add(last.ahead(-random.nextDouble(0.3, 1)).left(width / 2));
        walls.add(line.get(1).ahead(-width / 2 - random.nextDouble(0.5)).left(-width / 2));
    }

    private static Geometry strip(List<Pose> line, double width) {
        Coordinate[] centre = line.stream()
                .map(pose -> new Coordinate(pose.at.x(), pose.at.y()))
                .toArray(Coordinate[]::new);
        return BufferOp.bufferOp(GEOMETRY.createLineString(centre), width / 2, SQUARE);
    }

    /** A door as wide as the corridor, or a room with a door in its far wall. */
    private void end(Pose mouth, boolean room) {
        Pose door = mouth;
        double doorWidth = width;
        if (room) {
            double across = random.nextDouble(3.5, 5.5);
            door = mouth.ahead(random.nextDouble(3, 6));
            doorWidth = random.nextDouble(0.9, 2.5);
            parts.add(strip(List.of(mouth.ahead(-0.01), door), across));
            walls.add(mouth.ahead(1).left(across / 2));
        }
        doors.add(Text.format(
                "{id: door%d, line: [%s, %s]}",
                doors.size(), pair(door.left(doorWidth / 2)), pair(door.left(-doorWidth / 2))));
    }

    String yaml() {
        // The small buffer closes the seams between the parts.
        Geometry union = GEOMETRY.buildGeometry(parts.stream()
                        .map(part -> BufferOp.bufferOp(part, 1e-5, SQUARE))
                        .toList())
                .union();
        Coordinate[] ring = ((Polygon) DouglasPeuckerSimplifier.simplify(union, 1e-3))
                .getExteriorRing()
                .getCoordinates();
        String outline = Arrays.stream(ring, 1, ring.length)
                .map(corner -> pair(new Point(corner.x, corner.y)))
                .collect(Collectors.joining(", "));
        String exhibit = random.nextBoolean()
                ? Text.format("{at: %s, attraction: 0.4, dwell: 5}", pair(walls.get(random.nextInt(walls.size()))))
                : "";
        List<String> arrivals = IntStream.range(0, doors.size())
                .mapToObj(door ->
                        Text.format("{from: door%d, per_minute: [[90, 4], [90, 0]], mix: %s}", door, RandomPlan.mix()))
                .toList();
        return Text.format("""
                duration: 600
                floor: {outline: [%s]}
                doors: %s
                exhibits: [%s]
                arrivals: %s
                """, outline, doors, exhibit, arrivals);
    }

    private static String pair(Point point) {
        return Text.format("[%f, %f]", point.x(), point.y());
    }
}
