package org.footfall.simulation.crowd;

import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.site.Door;
import org.footfall.site.route.Gate;
import org.footfall.site.route.Region;

/** One body's way out: along its route to a door, lining up with the opening, and through. */
final class Egress {
    private static final double NEAR_DOOR = 3;
    private static final double FAR = 5;
    private static final double FROM_JAMB = 0.3;

    /** From this far beside the opening, one aims in front of the door and not through it. */
    private static final double OUT_OF_LINE = 0.2;

    private static final int SECONDS_TO_BE_LOST = 120;

    private final Mover mover;
    private final Navigator navigator;
    private final Region region;
    private final Gate gate;
    private final double width;
    private double least = Double.POSITIVE_INFINITY;
    private double ticksLost;
    private int ticksSkipped;
    private boolean far;

    Egress(Mover mover, Navigator navigator, Region region, Door door) {
        this.mover = mover;
        this.navigator = navigator;
        this.region = region;
        gate = region.gate(door).orElseThrow();
        width = door.line().length();
    }

    /** Makes for a share of the door's line, but takes the nearest part in the end. A crowd fans out across a wide door. */
    Point aim(double wantedShare, double fan) {
        Point position = mover.position();
        double nearest = gate.nearestShare(mover.x, mover.y);
        double depth = gate.door().depth(mover.x, mover.y);
        double beside = gate.door().inside(nearest, depth).distance(position);
        double distance = Plane.length(depth, beside);
        // At the back of a large crowd one may get no nearer for minutes, so time in a queue counts a tenth.
        double ticks = (1 + ticksSkipped) * (mover.precedence.isQueueing() ? 0.1 : 1);
        double remaining = navigator.remaining(position);
        if (remaining < least - 0.3) {
            least = remaining;
            ticksLost = 0;
        }
        ticksLost += ticks;
        mover.goesInCircles |= ticksLost > SECONDS_TO_BE_LOST * 10;
        ticksSkipped = 0;
        far = false;
        if (mover.ticksOutside == 0 && (distance > gate.depth() + 0.1 || depth < -0.5)) {
            Point aim = navigator.aim(position, gate.threshold(offJambs(wantedShare, fan, navigator.wideness)), fan);
            if (!navigator.isOnLastLeg()
                    || distance > NEAR_DOOR
                    || !region.isStraight(position, gate.threshold(nearest))) {
                far = Math.min(distance, aim.distance(position)) > FAR;
                return aim;
            }
        }
        mover.exit = gate.door();
        double through = Math.min(depth, 1) - 1;
        double inFront = gate.depth() + 2 * mover.halfAxis;
        double outOfLine = mover.ticksOutside > 0 ? 0 : Math.min(1, beside / OUT_OF_LINE);
        return gate.door().inside(offJambs(nearest, FROM_JAMB, 1), through + outOfLine * (inFront - through));
    }

    /** Whether the door and the latest aim are so far away that half a second changes nothing. */
    boolean isFar() {
        return far;
    }

    /** Counts ticks on which it is asked for no aim. */
    void skip(int ticks) {
        ticksSkipped = ticks;
        navigator.skip(ticks);
    }

    /** Moves a share away from the gate's ends, by a part of some metres or of the way to the middle. */
    private double offJambs(double share, double metres, double part) {
        double margin = part * Math.min((gate.to() - gate.from()) / 2, metres / width);
        return Plane.clamp(share, gate.from() + margin, gate.to() - margin);
    }
}
