package org.footfall.simulation.crowd;

import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.site.Door;
import org.footfall.site.route.Gate;
import org.footfall.track.Primitive;

/** Walking to a door and out, at a share of its line. */
record Leaving(Door door, double share) implements Activity {
    private static final double SCATTER = 3;

    /** Picks a part of the door within a few metres of the nearest. */
    static Leaving by(Gate gate, Point from, RandomStream dice) {
        double window =
                Math.min(gate.to() - gate.from(), SCATTER / gate.door().line().length());
        double start = Plane.clamp(gate.nearestShare(from.x(), from.y()) - window / 2, gate.from(), gate.to() - window);
        return new Leaving(gate.door(), start + window * dice.uniform());
    }

    @Override
    public Activity act(Party party) {
        for (Member member : party.present()) {
            member.leaveBy(door, share, party.speed());
        }
        party.keepFormation();
        return this;
    }

    @Override
    public String target() {
        return door.id();
    }

    @Override
    public Primitive primitive(Mover person) {
        return Primitive.APPROACH;
    }

    @Override
    public boolean isOpenToDistraction() {
        return true;
    }
}
