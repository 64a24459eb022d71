package org.footfall.simulation.crowd;

import java.util.List;
import org.footfall.math.Plane;
import org.footfall.track.Primitive;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * A visit to a moving exhibit: approach it, keep pace while it moves, and stand by it while it pauses. If it does not
 * induce following, the party stands and watches until it is out of reach.
 */
final class Following implements Activity {
    /** Metres beyond the usual distance at which one has joined, and at which one is left behind. */
    private static final double JOINED = 0.6;

    private static final double OUT_OF_REACH = 1.7;

    private static final double GAIN = 0.8;
    private static final double STANDING = 0.12;

    private final Rover rover;
    private final Admission admission;
    private final long ticksOfStay;
    private Patience patience = new Patience();
    private int ticksOfTurn;
    private Primitive primitive = Primitive.APPROACH;

    Following(Rover rover, double seconds, Admission admission) {
        this.rover = rover;
        this.admission = admission;
        ticksOfStay = Ticks.nearest(seconds);
        rover.followers++;
    }

    @Override
    public @Nullable Activity act(Party party) {
        if (goesOn(party)) {
            return this;
        }
        admission.release();
        rover.followers--;
        return null;
    }

    private boolean goesOn(Party party) {
        List<Member> walkers = admission.isGranted() ? admission.viewers(party) : party.present();
        if (walkers.isEmpty()) {
            return false;
        }
        double distance = party.walkTo(walkers, rover.member.mover.position(), 1) - walkers.get(0).mover.halfAxis;
        // In a crowd round the exhibit, one joins from further out.
        double joining = rover.distance() + JOINED + rover.crowding();
        if (distance < joining + Approaching.A_FEW_STEPS && !admission.request(party)) {
            return admission.await(party);
        }
        if (admission.isGranted()) {
            admission.step(party);
        }
        if (primitive == Primitive.APPROACH && distance >= joining) {
            return !patience.runsOut(distance);
        }
        return (++ticksOfTurn < ticksOfStay && accompany(admission.viewers(party), party.speed(), distance))
                || nextTurn();
    }

    private boolean nextTurn() {
        if (!admission.nextTurn()) {
            return false;
        }
        ticksOfTurn = 0;
        primitive = Primitive.APPROACH;
        patience = new Patience();
        return true;
    }

    private boolean accompany(List<Member> viewers, double speed, double distance) {
        Mover leader = rover.member.mover;
        boolean follows = rover.induces(Primitive.FOLLOW);
        if (!follows && !rover.induces(Primitive.PROXIMITY)) {
            return false;
        }
        primitive = !follows || (rover.isPaused() && rover.induces(Primitive.PROXIMITY))
                ? Primitive.PROXIMITY
                : Primitive.FOLLOW;
        for (Member member : viewers) {
            if (!follows) {
                member.stand(leader.position());
            } else if (member.navigator.isOnLastLeg()
                    && member.mover.position().distance(leader.position()) < rover.distance() + OUT_OF_REACH + 1) {
                keepPace(member, leader, speed);
            }
        }
        if (distance < rover.distance() + OUT_OF_REACH) {
            patience = new Patience();
        }
        return follows ? !patience.runsOut(distance) : distance < rover.distance() + OUT_OF_REACH;
    }

    private void keepPace(Member member, Mover leader, double topSpeed) {
        Mover mover = member.mover;
        double distance = Plane.length(leader.x - mover.x, leader.y - mover.y);
        double closing = GAIN * (distance - rover.distance() - mover.halfAxis) / distance;
        double vx = leader.vx + closing * (leader.x - mover.x);
        double vy = leader.vy + closing * (leader.y - mover.y);
        double speed = Plane.length(vx, vy);
        if (speed < STANDING || (rover.isPaused() && mover.precedence.ticksHeld > 0)) {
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
    public Primitive primitive(Mover person) {
        return admission.mayView(person) ? primitive : Primitive.APPROACH;
    }
}
