package org.footfall.simulation.crowd;

import org.footfall.math.Point;
import org.footfall.track.Primitive;
import org.jspecify.annotations.Nullable;

/** Walking up to a fixed exhibit. What comes next begins a few steps short of it; with nothing next, it walks right up. */
final class Approaching implements Activity {
    static final double A_FEW_STEPS = 2;
    private static final double RIGHT_UP = 0.7;

    private final Stand stand;
    private final @Nullable Activity then;
    private final Patience patience = new Patience();
    private @Nullable Point vantage;

    Approaching(Stand stand, @Nullable Activity then) {
        this.stand = stand;
        this.then = then;
    }

    @Override
    public @Nullable Activity act(Party party) {
        if (vantage == null) {
            vantage = stand.vantage(party.region(), party.position()).orElseThrow();
        }
        double remaining = party.walkTo(vantage, 1);
        if (remaining < (then == null ? RIGHT_UP : A_FEW_STEPS) && party.isComplete()) {
            return then;
        }
        return patience.runsOut(remaining) ? null : this;
    }

    @Override
    public String target() {
        return stand.target();
    }

    @Override
    public Primitive primitive(Mover person) {
        return Primitive.APPROACH;
    }
}
