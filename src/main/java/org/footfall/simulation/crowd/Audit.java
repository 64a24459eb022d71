package org.footfall.simulation.crowd;

import com.carrotsearch.hppc.IntHashSet;
import org.footfall.math.Point;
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
        if (mover.isOnFloor() && walls.near(mover.x, mover.y).length > 0) {
            Point from = mover.position();
            Point to = from.plus(mover.vx * Ticks.SECONDS, mover.vy * Ticks.SECONDS);
            throughWall += walls.inSight(new Segment(from, to)) ? 0 : 1;
        }
    }

    int stuck() {
        return stuck.size();
    }

    int throughWall() {
        return throughWall;
    }
}
