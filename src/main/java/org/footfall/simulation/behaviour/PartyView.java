package org.footfall.simulation.behaviour;

import java.util.List;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;

/** A party, as its {@link Behaviour} sees it. */
public interface PartyView {
    /** Those who take orders, of whom there is at least one. In a party that takes turns, they are those of this turn. */
    List<MemberView> members();

    /** Its speed when nothing is in the way, in m/s. */
    double speed();

    /** The time of the run, in seconds. */
    double time();

    /** The random numbers of this party at this exhibit. A behaviour that uses no others is reproducible. */
    RandomStream random();

    /** Points that it can reach, in order round a still exhibit and behind its first row of viewers. None if it moves. */
    List<Point> wayRound();

    /** Sends all members to one goal, in formation. */
    default void walkTo(Point goal, double speed) {
        for (MemberView member : members()) {
            member.walkTo(goal, speed);
        }
    }

    /** The length of the route that its foremost member has left, in metres. */
    default double remaining() {
        double least = Double.POSITIVE_INFINITY;
        for (MemberView member : members()) {
            least = Math.min(least, member.remaining());
        }
        return least;
    }
}
