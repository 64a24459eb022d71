package org.footfall.simulation.walking;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Door;
import org.footfall.site.Walls;
import org.footfall.site.route.Gate;
import org.jspecify.annotations.Nullable;

/**
 * Sends a party that is held up in a queue by another route, or to another of its exits, if that is quicker. A metre of
 * a route costs as much more as the people who are now there are slower than they would like.
 */
final class Detours {
    private static final double SLOW = 0.5;
    private static final int TICKS_BETWEEN_CHOICES = 20;
    private static final double NEARLY_THERE = 1;

    /** A party changes its mind only so often, and only to save this many metres of free walking. */
    private static final int MOST_DETOURS = 2;

    private static final double WORTH_IT = 4;
    private static final double RADIUS = 0.7;
    private static final double SLOWEST = 0.03;

    /** Queues that are further off than this are not known. */
    private static final double SIGHT = 40;

    private final Walls walls;
    private final CrowdState frozen;

    Detours(Walls walls, CrowdState frozen) {
        this.walls = walls;
        this.frozen = frozen;
    }

    void consider(Member member) {
        Progress progress = member.progress;
        if (progress.pace > SLOW || progress.tick < progress.nextChoice || progress.remaining < NEARLY_THERE) {
            return;
        }
        progress.nextChoice = progress.tick + TICKS_BETWEEN_CHOICES;
        List<Member> party = member.party();
        if (member != party.get(0)
                || progress.detours >= MOST_DETOURS
                || member.turnedBack
                || !member.isBound()
                || !party.stream().allMatch(Member::isOnFloor)) {
            return;
        }
        Point from = member.position();
        ToDoubleFunction<Segment> cost = leg -> cost(leg, from);
        List<Point> present = member.navigator.route(from);
        double best = total(present, cost) - WORTH_IT;
        double delay = best - total(present, Segment::length);
        if (delay < 0) {
            return;
        }
        Door door = member.door();
        double other = total(route(member, member.navigator.goal(), cost), cost);
        boolean changes = other < best;
        for (Door exit : door == null ? List.<Door>of() : member.exits) {
            Optional<Gate> gate = member.region().gate(exit);
            if (gate.isPresent() && !exit.equals(member.door())) {
                List<Point> route =
                        route(member, gate.get().threshold(gate.get().nearestShare(from.x(), from.y())), cost);
                double time = total(route, cost);
                // It must be the queue that makes the difference, and not that the other exit is nearer.
                if (time < Math.min(best, other) && time - total(route, Segment::length) < delay) {
                    other = time;
                    door = exit;
                    changes = true;
                }
            }
        }

        if (changes) {
            progress.detours++;
            for (Member each : party) {
                divert(each, door, cost);
            }
        }
    }

    private static void divert(Member member, @Nullable Door door, ToDoubleFunction<Segment> cost) {
        if (door != null && !door.equals(member.door())) {
            member.headFor(door, door.line().nearestShare(member.mover.x, member.mover.y));
        }
        if (member.isBound()) {
            member.navigator.plan(member.position(), cost);
            member.progress.restart();
        }
    }

    private static List<Point> route(Member member, Point goal, ToDoubleFunction<Segment> cost) {
        List<Point> route = new ArrayList<>(List.of(member.position()));
        member.region().route(member.position(), goal, cost).forEach(corner -> route.add(corner.at()));
        route.add(goal);
        return route;
    }

    private static double total(List<Point> route, ToDoubleFunction<Segment> cost) {
        return IntStream.range(1, route.size())
                .mapToDouble(k -> cost.applyAsDouble(new Segment(route.get(k - 1), route.get(k))))
                .sum();
    }

    private double cost(Segment leg, Point eye) {
        int steps = (int) Math.ceil(leg.length() / RADIUS);
        double cost = leg.length();
        for (int step = 0; step < steps; step++) {
            Point at = leg.at((step + 0.5) / steps);
            cost += at.distance(eye) > SIGHT ? 0 : (slowness(at) - 1) * leg.length() / steps;
        }
        return cost;
    }

    /** How many times longer than they would like those near a place take for a metre, on average. */
    private double slowness(Point at) {
        double sum = 1;
        int count = 1;
        for (Mover mover : frozen.near(at.x(), at.y(), RADIUS)) {
            Member member = mover.member();
            if (member.isBound() && walls.inSight(new Segment(at, mover.position()))) {
                sum += 1 / Plane.clamp(member.progress.pace, SLOWEST, 1);
                count++;
            }
        }
        return sum / count;
    }
}
