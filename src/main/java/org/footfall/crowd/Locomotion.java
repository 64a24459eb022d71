package org.footfall.crowd;

import java.util.List;
import org.footfall.site.Walls;

/** Plans everybody's next step from one frozen state. */
final class Locomotion {
    private final Snapshot frozen = new Snapshot();
    private final Surroundings around;
    private final Stride stride;
    private final Drive drive;
    private final RightOfWay rightOfWay;

    Locomotion(Walls walls) {
        around = new Surroundings(walls, frozen);
        
        stride = new Stride(around);
        drive = new Drive(around);
        rightOfWay = new RightOfWay(around);
    }

    /** The state that the last step was planned from. */
    Snapshot frozen() {
        return frozen;
    }

    /** A pusher must come after its vehicle in the list. */
    void plan(List<Mover> movers, long tick) {
        frozen.freeze(movers);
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
            rightOfWay.consider(mover, tick);
        }
        rightOfWay.settle();
    }
}
