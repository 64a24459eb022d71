package org.footfall.simulation.crowd;

import org.footfall.math.Point;
import org.footfall.simulation.behaviour.Patience;
import org.footfall.simulation.walking.Mover;
import org.footfall.track.Interest;
import org.footfall.track.Primitive;
import org.jspecify.annotations.Nullable;

/** Walking somewhere to see what is there, with no target of interest yet. */
final class Strolling implements Activity {
    private static final double PACE = 0.8;
    private static final double NEAR_ENOUGH = 1.5;

    private final Point goal;
    private final Patience patience = new Patience();
    private int ordered;

    Strolling(Point goal) {
        this.goal = goal;
    }

    @Override
    public boolean act(Party party, double now) {
        for (; ordered < party.entered(); ordered++) {
            party.members.get(ordered).walkTo(goal, PACE * party.speed());
        }
        double remaining = Double.POSITIVE_INFINITY;
        for (int i = 0; i < ordered; i++) {
            remaining = Math.min(remaining, party.members.get(i).remaining());
        }
        return remaining >= NEAR_ENOUGH && !patience.runsOut(now, remaining);
    }

    @Override
    public String target(Party party) {
        return Interest.NONE;
    }

    @Override
    public @Nullable Primitive primitive(Mover person) {
        return null;
    }
}
