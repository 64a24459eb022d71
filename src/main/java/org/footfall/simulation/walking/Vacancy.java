package org.footfall.simulation.walking;

import java.util.ArrayList;
import java.util.Arrays;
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
    private static final double LETTING_OUT = 0.45;

    private final Walls walls;
    private final CrowdState lastStep;

    private final Map<Long, List<Mover>> newcomers = new HashMap<>();

    Vacancy(Walls walls, CrowdState lastStep) {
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
            Segment line = walls.get(wall);
            if (walls.isDoor(wall) ? line.distance(mover.x, mover.y) < 0.005 : line.distance(axis) < mover.radius) {
                return false;
            }
        }
        Predicate<Mover> inTheWay = other -> {
            double least = other.exit != null && gap > 0 ? LETTING_OUT : gap;
            double apart = other.position().distance(mover.x, mover.y) - mover.reach - other.reach;
            return apart < least
                    && !other.gone
                    && ((gap > 0 && !mover.vehicle && !other.vehicle) || mover.gapTo(other) < least);
        };
        for (Mover other : lastStep.near(mover.x, mover.y, REACH)) {
            if (inTheWay.test(other)) {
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

    /** Whether all bodies of a member fit, with room for a pusher to follow the vehicle. */
    boolean fits(Member member, double gap) {
        Mover last = member.companionable();
        Segment link = new Segment(member.position(), last.position());
        return member.movers().stream().allMatch(mover -> fits(mover, gap))
                && (last == member.mover
                        || Arrays.stream(walls.near(last.x, last.y))
                                .allMatch(wall -> walls.isDoor(wall)
                                        ? !walls.get(wall).crosses(link)
                                        : walls.get(wall).distance(link) > last.reach));
    }
}
