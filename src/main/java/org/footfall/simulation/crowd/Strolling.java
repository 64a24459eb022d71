package org.footfall.simulation.crowd;

import org.footfall.math.Point;
import org.footfall.track.Interest;
import org.footfall.track.Primitive;
import org.jspecify.annotations.Nullable;

/** Walking somewhere to see what is there, with no target of interest yet. */
final class Strolling implements Activity {
    private static final double PACE = 0.8;
    private static final double NEAR_ENOUGH = 1.5;

    private final Point goal;
    private final Patience patience = new Patience();

    Strolling(Point goal) {
        this.goal = goal;
    }

    @Override
    public @Nullable Activity act(Party party) {
        double remaining = party.walkTo(goal, PACE);
        return remaining < NEAR_ENOUGH || patience.runsOut(remaining) ? null : this;
    }

    @Override
    public String target() {
        return Interest.NONE;
    }

    @Override
    public @Nullable Primitive primitive(Mover person) {
        return null;
    }

    @Override
    public boolean isOpenToDistraction() {
        return true;
    }
}
