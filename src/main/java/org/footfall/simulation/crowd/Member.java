package org.footfall.simulation.crowd;

import java.util.List;
import org.footfall.math.Point;
import org.footfall.site.Door;
import org.footfall.site.Walls;
import org.footfall.site.route.Region;
import org.jspecify.annotations.Nullable;

/** One of a party who steers: a person on foot, or a vehicle with its pusher, if it has one. */
final class Member {

    /** Over how many more metres a crowd spreads at a corner, for each stranger who is near. */
    private static final double FAN = 1.4;

    private static final double BRAKING_TIME = 0.8;

    final Mover mover;
    final Region region;
    final Navigator navigator;
    final @Nullable Hitch hitch;

    private final Helm helm;
    private @Nullable Egress egress;

    Member(Mover mover, @Nullable Hitch hitch, Region region, Walls walls) {
        this.mover = mover;
        this.hitch = hitch;
        this.region = region;

        navigator = new Navigator(walls, region, mover.isVehicle() ? 0.7 : mover.dice.uniform());
        mover.navigator = navigator;
        helm = new Helm(mover);
        mover.helm = helm;
    }

    /** Its bodies, the vehicle before its pusher. */
    List<Mover> movers() {
        return hitch == null ? List.of(mover) : List.of(mover, hitch.pusher());
    }

    /** The body that a companion walks beside. */
    Mover companionable() {
        return hitch == null ? mover : hitch.pusher();
    }

    /** How far its last body's centre, or the tail of its axis, lies behind its position. */
    double tail() {
        return hitch == null ? mover.halfAxis : hitch.reach();
    }

    void place(Point at, double facing) {
        mover.place(at, facing);
        helm.start(facing);
        if (hitch != null) {
            hitch.placePusher();
        }
    }

    void stand(@Nullable Point focus) {
        mover.want(0, 0);
        mover.focus = focus;
    }

    /** Heads for a goal, and slows down to stop there. */
    void walkTo(Point goal, double speed) {
        egress = null;
        Point aim = navigator.aim(mover.position(), goal, FAN * helm.crowding);
        helm.steer(
                aim,
                navigator.isOnLastLeg()
                        ? Math.min(speed, 0.15 + goal.distance(mover.x, mover.y) / BRAKING_TIME)
                        : speed);
    }

    /** Heads out through a door, at about a share of its line. */
    void leaveBy(Door door, double wantedShare, double speed) {
        if (egress == null) {
            egress = new Egress(mover, navigator, region, door);
        }
        helm.steer(egress.aim(wantedShare, FAN * helm.crowding), speed);
    }

    /** Lets somebody who leaves by a far door walk on for some ticks with no new aim, and says whether it does. */
    boolean cruise(int ticks) {
        if (hitch != null || egress == null || !egress.isFar()) {
            return false;
        }
        egress.skip(ticks);
        mover.ticksCruising = ticks;
        return true;
    }
}
