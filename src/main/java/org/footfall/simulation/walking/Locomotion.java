package org.footfall.simulation.walking;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Walls;
import org.footfall.track.Ticks;

/**
 * The work that is done for every body at every tick. It goes over a large crowd as few times as it can, since that does
 * not fit in the processor's caches, and shares it among threads, with the same result.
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
    private long tick;

    /** A pusher comes right after its vehicle in the list. */
    Locomotion(Walls walls, CrowdState frozen, List<Mover> movers) {
        this.walls = walls;
        this.frozen = frozen;
        this.movers = movers;
    }

    /** Takes the planned steps, and gives the bodies that are at their exits. */
    List<Mover> advance() {
        return share(Worker::advance);
    }

    /** Freezes the state at a tick, and gives the bodies whose review is due. */
    List<Mover> freeze(long now) {
        tick = now;
        frozen.resize(movers.size());
        List<Mover> due = share(Worker::freeze);
        frozen.sort();
        return due;
    }

    /** Plans everybody's next step from the frozen state. */
    void plan() {
        share(Worker::plan);
    }

    int throughWall() {
        return workers.stream().mapToInt(worker -> worker.throughWall).sum();
    }

    /** The list that it gives holds until the next call. */
    private List<Mover> share(Work work) {
        int shares = Math.max(1, Math.min(threads, movers.size() / LEAST_SHARE));
        while (workers.size() < shares) {
            workers.add(new Worker());
        }
        List<Mover> found = workers.get(0).found;
        found.clear();
        if (shares == 1) {
            work.on(workers.get(0), 0, movers.size());
            return found;
        }
        IntStream.range(0, shares)
                .parallel()
                .forEach(share -> work.on(workers.get(share), start(share, shares), start(share + 1, shares)));
        for (Worker worker : workers.subList(1, shares)) {
            found.addAll(worker.found);
            worker.found.clear();
        }
        return found;
    }

    private int start(int share, int shares) {
        int start = (int) ((long) movers.size() * share / shares);
        boolean pusher = share > 0 && share < shares && movers.get(start - 1).hitch() == movers.get(start);
        return pusher ? start + 1 : start;
    }

    private interface Work {
        void on(Worker worker, int from, int to);
    }

    /** The tools of one thread. */
    private final class Worker {
        final List<Mover> found = new ArrayList<>();
        int throughWall;

        private final Surroundings around = new Surroundings(walls, frozen);
        private final Anticipation anticipation = new Anticipation(around);
        private final Stride stride = new Stride(around);
        private final Drive drive = new Drive(around);
        private final int[] choosing = new int[BLOCK];

        void advance(int from, int to) {
            for (int i = from; i < to; i++) {
                Mover mover = movers.get(i);
                if (mover.vx != 0 || mover.vy != 0 || mover.turnRate != 0) {
                    audit(mover);
                    mover.advance();
                }
                if (mover.exit != null) {
                    found.add(mover);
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

        void freeze(int from, int to) {
            for (int i = from; i < to; i++) {
                Mover mover = movers.get(i);
                frozen.note(i, mover);
                if (tick >= mover.review) {
                    found.add(mover);
                }
            }
        }

        void plan(int from, int to) {
            int phase = (int) (tick % Helm.TICKS);
            for (int block = from; block < to; block += BLOCK) {
                int end = Math.min(to, block + BLOCK);
                int count = 0;
                for (int i = block; i < end; i++) {
                    choosing[count] = i;
                    count += movers.get(i).helm.isDue(phase);
                }
                for (int k = 0; k < count; k++) {
                    movers.get(choosing[k]).helm.update(movers.get(choosing[k]));
                }
                for (int k = 0; k < count; k++) {
                    anticipation.look(movers.get(choosing[k]));
                }
                for (int i = block; i < end; i++) {
                    Mover mover = movers.get(i);
                    if (mover.vehicle) {
                        drive.plan(mover, frozen.cells.slot(i));
                    } else if (mover.ticksAtRest < 2) {
                        stride.plan(mover, frozen.cells.slot(i));
                    }
                }
            }
        }
    }
}
