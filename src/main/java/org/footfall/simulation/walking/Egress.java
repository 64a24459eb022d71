package org.footfall.simulation.walking;

import java.util.ArrayList;
import java.util.List;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.site.Door;
import org.footfall.site.route.Gate;

/** One body's way out: along its route to a door, lining up with the opening, and through. */
final class Egress {
    private static final double NEAR_DOOR = 3;
    private static final double FROM_JAMB = 0.3;

    /** From this far beside the opening, one aims in front of the door and not through it. */
    private static final double OUT_OF_LINE = 0.2;

    final Gate gate;

    private final Mover mover;
    private final Navigator navigator;
    private final double wantedShare;

    Egress(Mover mover, Navigator navigator, Door door, double wantedShare) {
        this.mover = mover;
        this.navigator = navigator;
        this.wantedShare = wantedShare;
        gate = navigator.region.gate(door).orElseThrow();
        navigator.head(mover.position(), gate.threshold(offJambs(wantedShare, 0)));
    }

    /** Makes for a share of the door's line, but takes the nearest part in the end. A crowd fans out across a wide door. */
    Point aim(double fan) {
        Point position = mover.position();
        double nearest = gate.nearestShare(mover.x, mover.y);
        double depth = gate.door().depth(mover.x, mover.y);
        double beside = gate.door().inside(nearest, depth).distance(position);
        double distance = Plane.length(depth, beside);
        if (mover.ticksOutside == 0 && (distance > gate.depth() + 0.1 || depth < -0.5)) {
            navigator.head(position, gate.threshold(offJambs(wantedShare, fan)));
            Point aim = navigator.aim(mover, fan);
            if (!navigator.isOnLastLeg()
                    || distance > NEAR_DOOR
                    || !navigator.region.isStraight(position, gate.threshold(nearest))) {
                return aim;
            }
        }
        mover.exit = gate.door();
        double through = Math.min(depth, 1) - 1;

        boolean inDoorway = gate.door().line().distance(mover.x, mover.y) < gate.depth() / 2;
        double outOfLine = mover.ticksOutside > 0 || inDoorway ? 0 : Math.min(1, beside / OUT_OF_LINE);
        return gate.door().inside(offJambs(nearest, FROM_JAMB, 1), through + outOfLine * (gate.depth() - through));
    }

    /** The points of the rest of the way, to beyond the door. */
    List<Point> route() {
        Point position = mover.position();
        List<Point> route = mover.exit == null ? navigator.route(position) : new ArrayList<>(List.of(position));
        Point last = route.get(route.size() - 1);
        double share = gate.nearestShare(last.x(), last.y());
        if (mover.exit != null && gate.door().depth(mover.x, mover.y) > gate.depth() / 2) {
            route.add(gate.threshold(share));
        }
        route.add(gate.door().inside(share, -1));
        return route;
    }

    private double offJambs(double share, double fan) {
        return offJambs(share, fan, navigator.wideness);
    }

    /** Moves a share away from the gate's ends, by a part of some metres or of the way to the middle. */
    private double offJambs(double share, double metres, double part) {
        double margin = part
                * Math.min(
                        (gate.to() - gate.from()) / 2,
                        metres / gate.door().line().length());
        return Plane.clamp(share, gate.from() + margin, gate.to() - margin);
    }
}
