package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.footfall.site.Walls;

/** Plans everybody's next step from one frozen state. A large crowd is shared among threads, with the same result. */
final class Locomotion {
    /** Fewer are planned sooner than another thread wakes. */
    private static final int LEAST_SHARE = 1000;

    private final Walls walls;
    private final CrowdState frozen;
    private final Clearway clearway;
    private final Vacancy vacancy;
    private final List<Planner> planners = new ArrayList<>();

    Locomotion(Walls walls) {
        this.walls = walls;
        frozen = new CrowdState(walls);
        clearway = new Clearway(walls, frozen);
        vacancy = new Vacancy(walls, frozen, clearway);
    }

    /** Where there is room for newcomers, after the last step. */
    Vacancy vacancy() {
        return vacancy;
    }

    /** A pusher must come right after its vehicle in the list. */
    void plan(List<Mover> movers, long tick, int threads) {
        frozen.place(movers);
        clearway.enforce(tick);
        int shares = Math.max(1, Math.min(threads, frozen.size / LEAST_SHARE));
        while (planners.size() < shares) {
            planners.add(new Planner(new Surroundings(walls, frozen)));
        }
        share(shares, Planner::freeze);
        share(shares, Planner::plan);
        planners.forEach(planner -> planner.rightOfWay.settle());
    }

    private void share(int shares, Work work) {
        IntStream.range(0, shares)
                .parallel()
                .forEach(share -> work.on(planners.get(share), start(share, shares), start(share + 1, shares)));
    }

    private int start(int share, int shares) {
        int start = (int) ((long) frozen.size * share / shares);
        return share > 0 && start < frozen.size && frozen.movers[start].isPusher() ? start + 1 : start;
    }

    private interface Work {
        void on(Planner planner, int from, int to);
    }

    /** The tools of one thread. */
    private static final class Planner {
        final Surroundings around;
        final Stride stride;
        final Drive drive;
        final RightOfWay rightOfWay;

        Planner(Surroundings around) {
            this.around = around;
            stride = new Stride(around);
            drive = new Drive(around);
            rightOfWay = new RightOfWay(around);
        }

        void freeze(int from, int to) {
            for (int i = from; i < to; i++) {
                RightOfWay.obey(around.frozen.movers[i]);
                around.frozen.freeze(i);
            }
        }

        void plan(int from, int to) {
            for (int i = from; i < to; i++) {
                Mover mover = around.frozen.movers[i];
                around.gather(i);
                Mover hitch = mover.hitch;
                if (hitch != null && hitch.isVehicle()) {
                    // A pusher feels at once what the vehicle does.
                    mover.want(mover.wantX + hitch.vx, mover.wantY + hitch.vy);
                }
                if (mover.isVehicle()) {
                    drive.plan(mover);
                } else {
                    stride.plan(mover);
                }
                mover.precedence.update(mover, rightOfWay.isQueueing(mover));
                rightOfWay.consider(mover);
            }
        }
    }
}
