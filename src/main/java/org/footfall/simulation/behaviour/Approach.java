package org.footfall.simulation.behaviour;

import org.footfall.track.Primitive;
import org.jspecify.annotations.Nullable;

/** Walks up to an exhibit's viewing places, or to the edge of a moving exhibit's audience. */
public final class Approach implements Behaviour {
    /** Metres beyond the exhibit's distance at which one has joined its audience. */
    private static final double JOINED = 0.6;

    /** An audience's radius grows by this many metres with the root of its size. */
    private static final double DEPTH = 0.35;

    private final double shortBy;
    private final Patience patience = new Patience();
    private boolean arrived;

    /** It ends so many metres short. */
    public Approach(double shortBy) {
        this.shortBy = shortBy;
    }

    /** How much further from an exhibit than its distance the back of its audience is. */
    public static double depthOfAudience(ExhibitView target) {
        return DEPTH * Math.sqrt(target.audience());
    }

    @Override
    public @Nullable Primitive decide(PartyView party, ExhibitView target) {
        MemberView first = party.members().get(0);
        party.walkTo(first.place(), party.speed());
        double remaining = party.remaining();
        double edge = target.hasPath() ? first.overhang() + target.distance() + JOINED + depthOfAudience(target) : 0;
        boolean givesUp = patience.runsOut(party.time(), remaining);
        arrived = !givesUp && remaining < edge + shortBy;
        return arrived || givesUp ? null : Primitive.APPROACH;
    }

    /** Whether it ended by getting there, and not by giving up. */
    public boolean hasArrived() {
        return arrived;
    }
}
