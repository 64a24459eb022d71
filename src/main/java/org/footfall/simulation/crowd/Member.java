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

    @Nullable
    Formation formation;

    private @Nullable Point goal;
    private @Nullable Door door;
    private @Nullable Point focus;
    private double share;
    private double speed;
    private double vx;
    private double vy;
    private int ticksCruising;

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

    Mover mover() {
        return mover;
    }

    Region region() {
        return region;
    }

    Point position() {
        return mover.position();
    }

    double remaining() {
        return navigator.remaining(mover.position());
    }

    boolean isOnLastLeg() {
        return navigator.isOnLastLeg();
    }

    double secondsStalled() {
        return Math.max(mover.precedence.ticksHeld, mover.precedence.ticksWithoutHeadway() - 20) / 10.0;
    }

    boolean isAtExit() {
        return mover.exit != null;
    }

    @Nullable
    Door door() {
        return door;
    }

    void stand(@Nullable Point at) {
        move(0, 0, at);
    }

    void move(double velocityX, double velocityY, @Nullable Point at) {
        order(null, null, 0);
        vx = velocityX;
        vy = velocityY;
        focus = at;
    }

    /** Heads for a goal, and slows down to stop there. */
    void walkTo(Point to, double wantedSpeed) {
        order(to, null, wantedSpeed);
        navigator.aim(mover.position(), to, FAN * helm.crowding);
    }

    /** Heads out through a door, at about a share of its line. */
    void leaveBy(Door exit, double wantedShare, double wantedSpeed) {
        order(null, exit, wantedSpeed);
        share = wantedShare;
        egress = new Egress(mover, navigator, region, exit);
    }

    private void order(@Nullable Point to, @Nullable Door exit, double wantedSpeed) {
        goal = to;
        door = exit;
        speed = wantedSpeed;
        egress = null;
        ticksCruising = 0;
        mover.ticksCruising = 0;
    }

    /** Has the members of a party repeat their orders for this tick. */
    static void obey(List<Member> members) {
        boolean together = members.size() > 1;
        for (Member member : members) {
            member.obey();
            Member first = members.get(0);
            together &= member.goal == null
                    ? member.door != null && member.door.equals(first.door)
                    : member.goal.equals(first.goal);
        }
        Formation line = together ? members.get(0).formation : null;
        if (line != null) {
            line.keep(members);
        }
        for (Member member : members) {
            if (member.hitch != null) {
                member.hitch.pull();
            }
        }
    }

    private void obey() {
        if (ticksCruising > 0) {
            ticksCruising--;
        } else if (goal != null) {
            Point aim = navigator.aim(mover.position(), goal, FAN * helm.crowding);
            helm.steer(
                    aim,
                    navigator.isOnLastLeg()
                            ? Math.min(speed, 0.15 + goal.distance(mover.x, mover.y) / BRAKING_TIME)
                            : speed);
        } else if (egress != null) {
            helm.steer(egress.aim(share, FAN * helm.crowding), speed);
            if (hitch == null && formation == null && egress.isFar()) {
                ticksCruising = 4;
                egress.skip(ticksCruising);
                mover.ticksCruising = ticksCruising;
            }
        } else {
            mover.want(vx, vy);
            mover.focus = focus;
        }
    }
}
