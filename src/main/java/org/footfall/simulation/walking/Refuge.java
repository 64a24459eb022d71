package org.footfall.simulation.walking;

import com.carrotsearch.hppc.LongHashSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Walls;
import org.footfall.site.route.FreeSpace;
import org.jspecify.annotations.Nullable;

/**
 * Finds a member's path to the nearest place that is off some {@link Way}s: Dijkstra's search in short steps over the
 * free floor, which shuns other bodies and never passes the one that the member makes way for.
 */
final class Refuge {
    private static final double STEP = 0.25;
    private static final double CELL = 0.18;
    private static final int DIRECTIONS = 8;
    private static final int MOST_PLACES = 800;
    private static final double MARGIN = 0.06;
    private static final double ELBOW_ROOM = 0.18;

    /** What a step through a body costs, and a place at a wall where the other has to squeeze by, in metres. */
    private static final double THROUGH_A_BODY = 0.8;

    private static final double SQUEEZE = 3;

    /** {@code clearFor} is the length of the path that has been off the ways, which a vehicle needs for its tail. */
    private record Place(
            Point at,
            double cost,
            double clearFor,
            @Nullable Place from) {}

    private final Walls walls;
    private final Narrows narrows;
    private final Member member;
    private final List<Way> ways;
    private final List<Mover> bodies;
    private final Member first;
    private final double radius;
    private final LongHashSet seen = new LongHashSet();
    private final PriorityQueue<Place> open = new PriorityQueue<>(Comparator.comparingDouble(Place::cost));

    /** The member can pass neither the owner of the first way nor {@code first}, who has asked it to move. */
    Refuge(Venue venue, Member member, Member first, List<Way> ways) {
        walls = venue.walls();
        narrows = venue.narrows();
        this.member = member;
        this.first = first;
        this.ways = ways;
        bodies = venue.near(member);
        radius = FreeSpace.margin(member.region().radius());
    }

    /** The points of the path, of which there is one if the member can stay, and none if it is cornered. */
    List<Point> path() {
        if (ways.stream().noneMatch(way -> way.touches(member, 0))
                && member.movers().stream().allMatch(mover -> mover.gapTo(first.mover) > ELBOW_ROOM)) {
            return List.of(member.position());
        }
        Place best = null;
        double least = Double.POSITIVE_INFINITY;
        open.add(new Place(member.position(), 0, 0, null));
        for (int tried = 0; !open.isEmpty() && open.element().cost() < least; tried++) {
            Place place = open.remove();
            boolean found = place.clearFor() > member.tail() || tried == MOST_PLACES;
            double cost = place.cost() + (found ? 0 : SQUEEZE);
            if (cost < least && (found || leavesRoom(place.at()))) {
                best = place;
                least = cost;
            }
            boolean atWall = walls.countWithin(place.at().x(), place.at().y(), radius + STEP) > 0;
            for (int k = 0; k < DIRECTIONS; k++) {
                step(place, member.mover.heading + k * Plane.TURN / DIRECTIONS, atWall);
            }
        }
        List<Point> path = new ArrayList<>();
        for (Place place = best; place != null; place = place.from()) {
            path.add(place.at());
        }
        Collections.reverse(path);
        return path;
    }

    /** Where somebody who waits for their turn aims, in order to be off the ways of the nearest who have it. */
    static @Nullable Point waitingPlace(Venue venue, Member member, List<Member> blockers) {
        List<Way> ways = blockers.stream()
                .sorted(Comparator.comparingDouble(other -> other.position().distance(member.position())))
                .limit(3)
                .map(other -> Way.whole(other, other.route()))
                .toList();
        return aim(new Refuge(venue, member, ways.get(0).owner(), ways).path());
    }

    /** Where to aim on a path; null where there is nowhere to go. */
    static @Nullable Point aim(List<Point> path) {
        return path.size() < 2 ? null : path.get(Math.min(3, path.size() - 1));
    }

    private void step(Place from, double direction, boolean atWall) {
        Point to = from.at().plus(STEP * Plane.cos(direction), STEP * Plane.sin(direction));
        to = atWall ? offWalls(to) : to;
        long cell = Math.round(to.x() / CELL) * 1_000_003L + Math.round(to.y() / CELL);
        if (seen.contains(cell)
                || (atWall
                        && !(walls.isPassable(new Segment(to, to), radius - 1e-3)
                                && walls.isPassable(new Segment(from.at(), to), 0)))) {
            return;
        }
        double length = from.at().distance(to);
        double cost = from.cost() + length;
        for (Mover other : bodies) {
            double touching = other.reach + member.mover.side();
            if (Math.abs(to.x() - other.x) < touching
                    && to.distance(other.x, other.y) < touching
                    && other.member != member) {
                double distance = to.distance(other.x, other.y);
                if ((other.member == first || other.member == ways.get(0).owner())
                        && distance < from.at().distance(other.x, other.y)
                        && other.axis().distance(to.x(), to.y()) < other.radius + member.mover.side()) {
                    return;
                }
                cost += THROUGH_A_BODY * (other.vehicle ? 2 : 1) * (1 - distance / touching);
            }
        }
        seen.add(cell);
        open.add(new Place(to, cost, isClear(to) ? from.clearFor() + length : 0, from));
    }

    /** Sliding along the walls finds passages that are narrower than a step. */
    private Point offWalls(Point at) {
        int[] near = walls.near(at.x(), at.y());
        Point moved = at;
        for (int k = 0, end = walls.countWithin(at.x(), at.y(), radius + STEP); k < end; k++) {
            Point wall = walls.get(near[k]).nearest(moved.x(), moved.y());
            double distance = wall.distance(moved);
            moved = distance < radius ? wall.toward(moved, radius / (distance + 1e-9)) : moved;
        }
        return moved;
    }

    private boolean isClear(Point at) {
        for (Way way : ways) {
            if (way.touches(at.x(), at.y(), member.mover.side() + MARGIN)) {
                return false;
            }
        }
        return first.mover.axis().distance(at.x(), at.y()) > first.mover.radius + member.mover.side() + ELBOW_ROOM;
    }

    /** Whether a place is at a wall, with room for both across the passage. */
    private boolean leavesRoom(Point at) {
        return walls.clearance(at.x(), at.y()) < radius + MARGIN
                && narrows.widthNear(at)
                        > member.width()
                                + ways.stream()
                                        .mapToDouble(way -> way.owner().width())
                                        .max()
                                        .orElse(0);
    }
}
