package org.footfall.crowd;

import java.util.List;
import org.footfall.site.Walls;

/** Plans everybody's next step from one frozen state. */
final class Locomotion {
    private final Snapshot frozen;
    private final Surroundings around;
    private final Stride stride;
    private final Drive drive;
    private final RightOfWay rightOfWay;
    private final Clearway clearway;
    private final Vacancy vacancy;

    Locomotion(Walls walls) {
        frozen = new Snapshot(walls);
        around = new Surroundings(walls, frozen);

        stride = new Stride(around);
        drive = new Drive(around);
        rightOfWay = new RightOfWay(around);
        clearway = new Clearway(walls, frozen);
        vacancy = new Vacancy(walls, frozen, clearway);
    }

    /** Where there is room for newcomers, after the last step. */
    Vacancy vacancy() {
        return vacancy;
    }

    /** A pusher must come after its vehicle in the list. */
    void plan(List<Mover> movers, long tick) {
        frozen.freeze(movers);
        clearway.enforce(tick);
        for (int i = 0; i < frozen.size; i++) {
            Mover mover = frozen.movers[i];
            around.gather(i);
            RightOfWay.obey(mover);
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
        rightOfWay.settle();
    }
}
