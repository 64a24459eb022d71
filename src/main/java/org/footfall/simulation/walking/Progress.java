package org.footfall.simulation.walking;

import org.footfall.math.Plane;
import org.footfall.track.Ticks;

/** How one member is getting on. */
final class Progress {
    private static final double GAIN = 0.25;
    private static final double HEADWAY = 0.5;
    private static final double AT_GOAL = 0.5;

    private static final int TICKS_OF_MEMORY = 20;
    private static final int TICKS_TO_BE_WEDGED = 150;
    private static final int TICKS_TO_BE_STUCK = 300;
    private static final int TICKS_TO_BE_LOST = 120 * Ticks.PER_SECOND;

    /** When it was last looked at, and how far it then had to go. */
    long tick;

    double remaining = Double.POSITIVE_INFINITY;

    /** For how long it has got no nearer to its goal. */
    int ticksStalled;

    /** The share of its speed by which it has lately come nearer. */
    double pace = 1;

    /** For how long it has tried to get out of the way, and stayed where it was. */
    int ticksHemmedIn;

    boolean queueing;

    /** When it last got nearer to its goal, or heard that somebody ahead of it in its queue had. */
    long queueMoved;

    /** How often it has gone round a queue, and when it may next think of that. */
    int detours;

    long nextChoice;

    /** Until when it asks nobody to yield, and how often it has found no place to yield to. */
    long restsUntil;

    int timesCornered;

    /** Until when it goes before all others, since it could not get out of their way. */
    long favouredUntil;

    private double mark = Double.POSITIVE_INFINITY;
    private double nearest = Double.POSITIVE_INFINITY;
    private double ticksLost;
    private double anchorX;
    private double anchorY;
    private int ticksWithoutHeadway;

    /** For a new goal. */
    void restart() {
        mark = Double.POSITIVE_INFINITY;
        nearest = Double.POSITIVE_INFINITY;
    }

    void hear(Progress ahead) {
        queueMoved = Math.max(queueMoved, ahead.queueMoved);
    }

    private boolean hasArrived(Member member) {
        return member.egress == null && remaining < AT_GOAL;
    }

    void update(Member member, int ticks) {
        double before = remaining;
        remaining = member.isBound() ? member.remaining() : Double.POSITIVE_INFINITY;
        if (member.mover.exit != null) {
            remaining = member.mover.exit.line().distance(member.mover.x, member.mover.y);
        }
        if (!member.isGivingWay() && (remaining < mark - GAIN || !member.isBound())) {
            queueMoved = tick;
        }
        if (remaining < mark - GAIN || !member.isBound() || member.isGivingWay()) {
            mark = remaining;
            ticksStalled = 0;
        } else {
            ticksStalled += ticks;
        }
        double share = (before - remaining) / (member.speed() * Ticks.seconds(ticks));
        if (Double.isFinite(share)) {
            pace += (Plane.clamp(share, -1, 1) - pace) * ticks / (TICKS_OF_MEMORY + ticks);
        }
    }

    /** Whether it is time for {@link Unwedging}: 1.5 s in every 5 s, once it has made no headway for 15 s. */
    boolean mayBeWedged() {
        return !queueing && ticksWithoutHeadway >= TICKS_TO_BE_WEDGED && ticksWithoutHeadway % 50 < 15;
    }

    /**
     * Whether it has tried to move for 30 s, outside a queue, and stayed within half a metre, or has come no nearer to
     * its exit for two minutes. At the back of a large crowd that is usual, so time in a queue counts a tenth.
     */
    boolean isStuck(Member member, int ticks) {
        Mover mover = member.mover;
        // Motion at random is no headway.
        anchorX = mover.unwedging ? mover.x : anchorX;
        anchorY = mover.unwedging ? mover.y : anchorY;
        if (Plane.length(mover.x - anchorX, mover.y - anchorY) > HEADWAY
                || !(member.isGivingWay() || (member.isBound() && !hasArrived(member)))) {
            anchorX = mover.x;
            anchorY = mover.y;
            ticksWithoutHeadway = 0;
            ticksHemmedIn = 0;
        } else if (mover.helm.speed > 0) {
            ticksWithoutHeadway += queueing ? 0 : ticks;
            ticksHemmedIn = member.isGivingWay() ? ticksHemmedIn + ticks : 0;
        }
        if (remaining < nearest - GAIN || member.egress == null) {
            nearest = remaining;
            ticksLost = 0;
        } else {
            ticksLost += queueing ? 0.1 * ticks : ticks;
        }
        return ticksWithoutHeadway >= TICKS_TO_BE_STUCK || ticksLost > TICKS_TO_BE_LOST;
    }
}
