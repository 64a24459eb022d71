package org.footfall.simulation.behaviour;

import java.util.BitSet;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.track.Primitive;
import org.jspecify.annotations.Nullable;

/** Keeps pace with a moving exhibit, and stands by it while it pauses. A still exhibit is circled. */
public final class Follow implements Behaviour {
    /** Metres behind the audience at which one is left behind. */
    private static final double OUT_OF_REACH = 1.4;

    /** Metres a second of correction for each metre from the right distance. */
    private static final double GAIN = 0.8;

    private static final double STANDING = 0.12;

    /** Those who keep pace need no route, but a wall may come between them and the exhibit. */
    private static final double SECONDS_BETWEEN_CHECKS = 2;

    private final Primitive inPauses;
    private final Approach joining = new Approach(0);
    private final Patience patience = new Patience();
    private final BitSet inStep = new BitSet();
    private double nextCheck;
    private @Nullable Circuit circuit;

    /** {@code inPauses} is what the party shows while a moving exhibit pauses. */
    public Follow(Primitive inPauses) {
        this.inPauses = inPauses;
    }

    /** The distance from a moving exhibit beyond which a member is left behind. */
    static double reach(MemberView member, ExhibitView target) {
        return member.overhang() + target.distance() + Approach.depthOfAudience(target) + OUT_OF_REACH;
    }

    @Override
    public @Nullable Primitive decide(PartyView party, ExhibitView target) {
        if (!target.hasPath()) {
            circuit = circuit == null ? new Circuit(party) : circuit;
            return circuit.walk(party);
        }
        if (!joining.hasArrived()) {
            Primitive shown = joining.decide(party, target);
            if (!joining.hasArrived()) {
                return shown;
            }
        }
        boolean checksRoutes = party.time() >= nextCheck;
        nextCheck = checksRoutes ? party.time() + SECONDS_BETWEEN_CHECKS : nextCheck;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < party.members().size(); i++) {
            MemberView member = party.members().get(i);
            double reach = reach(member, target);
            double remaining = member.position().distance(member.place());
            if (checksRoutes || !inStep.get(i) || remaining >= reach + 1) {
                member.walkTo(member.place(), party.speed());
                remaining = member.remaining();
                inStep.set(i, member.isOnLastLeg() && remaining < reach + 1);
            }
            if (inStep.get(i)) {
                keepPace(member, target, party.speed());
            }
            if (remaining < reach) {
                patience.renew();
            }
            least = Math.min(least, remaining);
        }
        if (patience.runsOut(party.time(), least)) {
            return null;
        }
        return target.isMoving() ? Primitive.FOLLOW : inPauses;
    }

    private static void keepPace(MemberView member, ExhibitView target, double topSpeed) {
        Point at = member.position();
        Point leader = target.nearest(at);
        double distance = at.distance(leader);
        double excess = distance - target.distance() - member.overhang();
        double closing = GAIN * excess / distance;
        double vx = target.vx() + closing * (leader.x() - at.x());
        double vy = target.vy() + closing * (leader.y() - at.y());
        double speed = Plane.length(vx, vy);
        // Not all of an audience fit in the first row, and those behind do not push.
        if (speed < STANDING || (!target.isMoving() && Math.abs(excess) < Approach.depthOfAudience(target))) {
            member.stand(leader);
        } else {
            double share = Math.min(1, topSpeed / speed);
            member.move(share * vx, share * vy, leader);
        }
    }
}
