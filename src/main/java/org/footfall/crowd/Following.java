package org.footfall.crowd;

import org.footfall.math.Plane;
import org.footfall.track.Primitive;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/** A visit to a moving exhibit: approach it, keep pace while it moves, and stand by it while it pauses. */
final class Following implements Activity {
    private static final double DISTANCE = 1.3;
    private static final double JOINED = DISTANCE + 0.6;
    private static final double GAIN = 0.8;

    private final Rover rover;
    private final Patience patience = new Patience();
    private long ticksLeft;
    private Primitive primitive = Primitive.APPROACH;

    Following(Rover rover, double seconds) {
        this.rover = rover;
        ticksLeft = Ticks.nearest(seconds);
        rover.followers++;
    }

    @Override
    public @Nullable Activity act(Party party) {
        Mover leader = rover.member.mover;
        double nearest = Double.POSITIVE_INFINITY;
        for (Member member : party.present()) {
            member.walkTo(leader.position(), party.speed());
            double distance = member.navigator.remaining(member.mover.position()) - member.mover.halfAxis;
            nearest = Math.min(nearest, distance);
            if (member.navigator.isOnLastLeg() && distance < JOINED + 1) {
                keepPace(member, leader, party.speed());
            }
        }
        boolean joined = primitive != Primitive.APPROACH || nearest < JOINED;
        if (joined) {
            primitive = rover.isPaused() ? Primitive.PROXIMITY : Primitive.FOLLOW;
        } else {
            party.keepFormation();
        }
        if (joined ? --ticksLeft > 0 : !patience.runsOut(nearest)) {
            return this;
        }
        rover.followers--;
        return null;
    }

    private void keepPace(Member member, Mover leader, double topSpeed) {
        Mover mover = member.mover;
        double distance = Plane.length(leader.x - mover.x, leader.y - mover.y);
        double closing = GAIN * (distance - DISTANCE - mover.halfAxis) / distance;
        double vx = leader.vx + closing * (leader.x - mover.x);
        double vy = leader.vy + closing * (leader.y - mover.y);
        double speed = Plane.length(vx, vy);
        if (speed < 0.12 || (rover.isPaused() && distance < JOINED + 1 && mover.precedence.ticksHeld > 3)) {
            member.stand(leader.position());
        } else {
            mover.want(vx * Math.min(1, topSpeed / speed), vy * Math.min(1, topSpeed / speed));
            mover.focus = leader.position();
        }
    }

    @Override
    public String target() {
        return rover.target();
    }

    @Override
    public Primitive primitive() {
        return primitive;
    }
}
