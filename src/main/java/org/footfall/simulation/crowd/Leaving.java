package org.footfall.simulation.crowd;

import java.util.Objects;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.simulation.walking.Mover;
import org.footfall.site.Door;
import org.footfall.site.route.Gate;
import org.footfall.track.Primitive;

/** Walking to a door and out. Each member needs one order for that. */
final class Leaving implements Activity {
    private static final double SCATTER = 3;

    private final Door door;
    private final double share;
    private int ordered;

    /** Picks a part of the door within a few metres of the nearest. */
    Leaving(Gate gate, Point from, RandomStream dice) {
        door = gate.door();
        double window = Math.min(gate.to() - gate.from(), SCATTER / door.line().length());
        double start = Plane.clamp(gate.nearestShare(from.x(), from.y()) - window / 2, gate.from(), gate.to() - window);
        share = start + window * dice.uniform();
    }

    @Override
    public boolean act(Party party, double now) {
        for (; ordered < party.entered(); ordered++) {
            party.members.get(ordered).leaveBy(door, share, party.speed());
        }
        return true;
    }

    /** The door that it is now bound for, which a queue may have changed. */
    @Override
    public String target(Party party) {
        return Objects.requireNonNullElse(party.members.get(0).door(), door).id();
    }

    @Override
    public Primitive primitive(Mover person) {
        return Primitive.APPROACH;
    }
}
