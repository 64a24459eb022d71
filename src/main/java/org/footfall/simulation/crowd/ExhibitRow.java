package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Door;
import org.footfall.site.Walls;
import org.footfall.site.route.Corner;
import org.footfall.site.route.Region;

/** Three or more still exhibits along one side of a straight wall. */
final class ExhibitRow {
    private static final int LEAST_EXHIBITS = 3;

    /** The most that an exhibit's middle is from its wall. */
    private static final double AT_WALL = 1;

    /** Of the greatest angle between two walls that face each other. */
    private static final double PARALLEL_COSINE = 0.9;

    /** Its exhibits in order, as indices into the list of all. */
    final int[] exhibits;

    /** The rows across the room from it. */
    final List<ExhibitRow> facing = new ArrayList<>();

    /** With the viewers on its left. */
    private final Segment wall;

    /** Viewing places of its first, middle and last exhibits. */
    private final Point first;

    private final Point middle;
    private final Point last;

    private ExhibitRow(Segment wall, List<Stand> stands, List<Draw> draws) {
        this.wall = wall;
        stands.sort(Comparator.comparingDouble(stand -> along(stand.middle())));
        exhibits = stands.stream().mapToInt(draws::indexOf).toArray();
        first = stands.get(0).front();
        middle = stands.get(stands.size() / 2).front();
        last = stands.get(stands.size() - 1).front();
    }

    /** Tells each exhibit which row it is in. */
    static void find(List<Draw> draws, Walls walls) {
        Map<Segment, List<Stand>> byWall = new LinkedHashMap<>();
        for (Draw draw : draws) {
            if (draw instanceof Stand stand) {
                Point at = stand.middle();
                Point front = stand.front();
                // The longest, since a showcase's own sides are walls too.
                Arrays.stream(walls.near(at.x(), at.y()))
                        .filter(index -> !walls.isDoor(index))
                        .mapToObj(walls::get)
                        .filter(wall -> wall.distance(at.x(), at.y()) <= AT_WALL)
                        .max(Comparator.comparingDouble(Segment::length))
                        .map(wall -> wall.side(front.x(), front.y()) > 0 ? wall : new Segment(wall.at(1), wall.at(0)))
                        .ifPresent(wall -> byWall.computeIfAbsent(wall, key -> new ArrayList<>())
                                .add(stand));
            }
        }
        List<ExhibitRow> rows = new ArrayList<>();
        byWall.forEach((wall, stands) -> {
            if (stands.size() >= LEAST_EXHIBITS) {
                ExhibitRow row = new ExhibitRow(wall, stands, draws);
                stands.forEach(stand -> stand.row = row);
                rows.add(row);
            }
        });
        for (ExhibitRow row : rows) {
            rows.stream().filter(other -> row.faces(other, walls)).forEach(row.facing::add);
        }
    }

    private boolean faces(ExhibitRow other, Walls walls) {
        return along(other.wall.at(0)) - along(other.wall.at(1)) > PARALLEL_COSINE * other.wall.length()
                && wall.side(other.middle.x(), other.middle.y()) > 0
                && along(other.last) < along(last)
                && along(other.first) > along(first)
                && middle.distance(other.middle) < Attention.SIGHT
                && walls.canSee(middle, other.middle);
    }

    /** Metres in the direction of the wall. */
    private double along(Point point) {
        return ((point.x() - wall.ax()) * (wall.bx() - wall.ax()) + (point.y() - wall.ay()) * (wall.by() - wall.ay()))
                / wall.length();
    }

    /** Whether somebody who starts at the nearer end meets the exhibits in their order. */
    boolean runsForwardFrom(Point from) {
        return from.distance(first) <= from.distance(last);
    }

    /** Whether walking along it in a direction brings one nearer to a door. */
    boolean leadsTo(Door door, boolean forward, Region region) {
        Point goal = door.inside(0.5, 0);
        double gain = routeLength(region, first, goal) - routeLength(region, last, goal);
        return (forward ? gain : -gain) > first.distance(last) / 2;
    }

    private static double routeLength(Region region, Point start, Point goal) {
        double length = 0;
        Point from = start;
        for (Corner corner : region.route(start, goal)) {
            length += from.distance(corner.at());
            from = corner.at();
        }
        return length + from.distance(goal);
    }
}
