package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.footfall.math.Segment;
import org.footfall.site.Walls;

/** Says whether a newcomer fits where it has been put, given the walls and everybody who is already there. */
final class Vacancy {
    /** No two capsules that could touch have centres further apart, even after a step. */
    private static final double REACH = 2.5;

    /** Those who are about to leave are let out first. */
    private static final double LETTING_OUT = 0.7;

    private final Walls walls;
    private final CrowdState lastStep;
    private final Clearway clearway;
    private final Map<Long, List<Mover>> newcomers = new HashMap<>();

    Vacancy(Walls walls, CrowdState lastStep, Clearway clearway) {
        this.clearway = clearway;
        this.walls = walls;
        this.lastStep = lastStep;
    }

    /** Forgets the newcomers, once a step has taken them in. */
    void reset() {
        newcomers.clear();
    }

    void add(Mover mover) {
        newcomers
                .computeIfAbsent(cell(mover.x, mover.y), key -> new ArrayList<>())
                .add(mover);
    }

    private static long cell(double x, double y) {
        return (long) Math.floor(x / REACH) * 1_000_003L + (long) Math.floor(y / REACH);
    }

    /** Whether it keeps a gap to every body, and touches no wall. It may stand in a doorway, but not astride its line. */
    boolean fits(Mover mover, double gap) {
        Segment axis = mover.axis();
        for (int wall : walls.near(mover.x, mover.y)) {
            if (walls.get(wall).distance(axis) < (walls.isDoor(wall) ? 0.005 : mover.radius)) {
                return false;
            }
        }
        Predicate<Mover> inTheWay = other -> {
            double least = mover.radius + other.radius + (other.exit != null && gap > 0 ? LETTING_OUT : gap);
            return other.position().distance(mover.x, mover.y) < least + mover.halfAxis + other.halfAxis
                    && other.axis().distance(axis) < least;
        };
        for (int k = lastStep.cells.near(mover.x, mover.y, REACH) - 1; k >= 0; k--) {
            if (inTheWay.test(lastStep.movers[lastStep.cells.found(k)])) {
                return false;
            }
        }
        for (int cell = 0; cell < 9; cell++) {
            long key = cell(mover.x + (cell % 3 - 1) * REACH, mover.y + Math.floorDiv(cell - 3, 3) * REACH);
            for (Mover other : newcomers.getOrDefault(key, List.of())) {
                if (inTheWay.test(other)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether all bodies of a member fit, with no wall between them. */
    boolean fits(Member member, double gap) {
        return member.movers().stream().allMatch(mover -> fits(mover, gap) && !clearway.forbids(mover))
                && walls.isPassable(
                        new Segment(
                                member.mover.position(), member.companionable().position()),
                        0);
    }
}
