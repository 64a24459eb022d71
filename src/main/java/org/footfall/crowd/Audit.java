package org.footfall.crowd;

import com.carrotsearch.hppc.IntHashSet;
import org.footfall.math.Segment;
import org.footfall.site.Walls;
import org.footfall.track.Ticks;

/** Watches for what must never happen, apart from the code that is meant to prevent it. */
final class Audit {
    private static final int TICKS_TO_BE_STUCK = 30 * Ticks.PER_SECOND;

    private final Walls walls;
    private final IntHashSet stuck = new IntHashSet();
    private int throughWall;

    Audit(Walls walls) {
        this.walls = walls;
    }

    /** Call just before a mover takes its step. */
    void inspect(Mover mover) {
        if (mover.goesInCircles || (mover.precedence.ticksWithoutHeadway() >= TICKS_TO_BE_STUCK && !mover.isPusher())) {
            stuck.add(mover.id);
        }
        Segment step =
                new Segment(mover.x, mover.y, mover.x + mover.vx * Ticks.SECONDS, mover.y + mover.vy * Ticks.SECONDS);
        if (mover.isOnFloor() && !walls.inSight(step)) {
            throughWall++;
        }
    }

    int stuck() {
        return stuck.size();
    }

    int throughWall() {
        return throughWall;
    }
}
