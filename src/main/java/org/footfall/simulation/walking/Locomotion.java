package org.footfall.simulation.walking;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Walls;
import org.footfall.track.Ticks;

/**
 * The work that is done for every body at every tick. A large crowd does not fit in the processor's caches, so one pass
 * plans a body's step, takes it, and notes the state for the next tick. Threads share the pass, with the same result.
 */
final class Locomotion {
    /** Fewer are planned sooner than another thread wakes. */
    private static final int LEAST_SHARE = 1000;

    /** So many bodies stay in the fastest cache from one loop to the next. */
    private static final int BLOCK = 32;

    int threads = 1;

    private final Walls walls;
    private final CrowdState frozen;
    private final List<Mover> movers;
    private final List<Worker> workers = new ArrayList<>();

    /** A pusher comes right after its vehicle in the list. */
    Locomotion(Walls walls, CrowdState frozen, List<Mover> movers) {
        this.walls = walls;
        this.frozen = frozen;
        this.movers = movers;
    }

    /** Takes everybody's step from the frozen state, and lists who is then due for review, and who is at an exit. */
    void step(long tick, List<Mover> due, List<Mover> atExits) {
        int shares = Math.max(1, Math.min(threads, movers.size() / LEAST_SHARE));
        while (workers.size() < shares) {
            workers.add(new Worker());
        }
        if (shares == 1) {
            workers.get(0).step(tick, 0, movers.size());
        } else {
            IntStream.range(0, shares)
                    .parallel()
                    .forEach(share -> workers.get(share).step(tick, start(share, shares), start(share + 1, shares)));
        }
        for (int share = 0; share < shares; share++) {
            due.addAll(workers.get(share).due);
            atExits.addAll(workers.get(share).atExits);
        }
    }

    int throughWall() {
        return workers.stream().mapToInt(worker -> worker.throughWall).sum();
    }

    private int start(int share, int shares) {
        return boundary((int) ((long) movers.size() * share / shares));
    }

    /** The first index from one on that does not part a vehicle from its pusher. */
    private int boundary(int index) {
        boolean pusher =
                index > 0 && index < movers.size() && movers.get(index - 1).hitch() == movers.get(index);
        return pusher ? index + 1 : index;
    }

    /** The tools of one thread. */
    private final class Worker {
        final List<Mover> due = new ArrayList<>();
        final List<Mover> atExits = new ArrayList<>();
        int throughWall;

        /** Only keeps the compiler from dropping the prefetches. */
        @SuppressWarnings("UnusedVariable")
        double prefetched;

        private final Surroundings around = new Surroundings(walls, frozen);
        private final Anticipation anticipation = new Anticipation(around);
        private final Stride stride = new Stride(around);
        private final Drive drive = new Drive(around);
        private final Unwedging unwedging = new Unwedging(around);
        private final int[] choosing = new int[BLOCK + 1];

        void step(long tick, int from, int to) {
            due.clear();
            atExits.clear();
            for (int block = from, end; block < to; block = end) {
                end = boundary(Math.min(to, block + BLOCK));
                choose((int) (tick % Helm.TICKS), block, end);
                plan(block, end);
                advance(tick + 1, block, end);
            }
        }

        private void choose(int phase, int from, int to) {
            int count = 0;
            for (int i = from; i < to; i++) {
                choosing[count] = i;
                prefetched += movers.get(i).prefetch();
                count += movers.get(i).helm.isDue(phase);
            }
            for (int k = 0; k < count; k++) {
                movers.get(choosing[k]).helm.update(movers.get(choosing[k]));
            }
            for (int k = 0; k < count; k++) {
                anticipation.look(movers.get(choosing[k]));
            }
        }

        private void plan(int from, int to) {
            for (int i = from; i < to; i++) {
                Mover mover = movers.get(i);
                if (mover.unwedging) {
                    unwedging.plan(mover, frozen.cells.slot(i));
                } else if (mover.vehicle) {
                    drive.plan(mover, frozen.cells.slot(i));
                } else if (mover.ticksAtRest < 2) {
                    stride.plan(mover, frozen.cells.slot(i));
                }
            }
        }

        private void advance(long next, int from, int to) {
            for (int i = from; i < to; i++) {
                Mover mover = movers.get(i);
                if (mover.ticksAtRest < 2) {
                    audit(mover);
                    mover.advance();
                    frozen.note(i, mover);
                }
                if (next >= mover.review) {
                    due.add(mover);
                }
                if (mover.exit != null) {
                    atExits.add(mover);
                }
            }
        }

        /** Watches for a crossing of a wall, apart from the code that is meant to prevent it. */
        private void audit(Mover mover) {
            mover.unchecked -= (Math.abs(mover.vx) + Math.abs(mover.vy)) * Ticks.SECONDS;
            if (mover.unchecked < 0 && mover.ticksOutside == 0) {
                Point next = mover.position().plus(mover.vx * Ticks.SECONDS, mover.vy * Ticks.SECONDS);
                throughWall += walls.inSight(new Segment(mover.position(), next)) ? 0 : 1;
                mover.unchecked = walls.clearance(next.x(), next.y());
            }
        }
    }
}
