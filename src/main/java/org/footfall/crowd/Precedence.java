package org.footfall.crowd;

import org.footfall.math.Plane;

/** One mover's standing in {@link RightOfWay}: its rank, how long it has been held up, and whom it is yielding to. */
final class Precedence {
    private static final int TICKS_OF_YIELDING = 12;
    private static final long VEHICLE_BONUS = 1L << 32;

    /** Lower goes first: vehicles, which can hardly dodge, then those who came earlier. */
    private long rank;

    private long borrowedRank;
    private int ticksYielding;
    double yieldX;
    double yieldY;
    int ticksHeld;

    /** Where it was when it last made headway, and for how many ticks it has since wanted to move. */
    private double anchorX;

    private double anchorY;
    private int ticksWithoutHeadway;

    Precedence(int party, boolean vehicle) {
        rank = 1024 * (party - (vehicle ? VEHICLE_BONUS : 0));
    }

    long rank() {
        return isYielding() ? borrowedRank : rank;
    }

    boolean isYielding() {
        return ticksYielding > 0;
    }

    int ticksWithoutHeadway() {
        return ticksWithoutHeadway;
    }

    /** Steps aside, and carries the other's rank meanwhile, so that those behind make room in turn. */
    void yieldTo(long otherRank, double directionX, double directionY) {
        borrowedRank = otherRank + 1;
        ticksHeld = isYielding() ? ticksHeld : 0;
        ticksYielding = TICKS_OF_YIELDING;
        yieldX = directionX;
        yieldY = directionY;
    }

    /** Goes before everybody who has not asked for that later. */
    void insist(long tick) {
        rank = -1024 * (2 * VEHICLE_BONUS + tick);
        ticksYielding = 0;
    }

    /** Time in a queue is no lack of headway: if the queue is stuck, then so is its head. */
    void update(Mover mover, boolean queueing) {
        ticksYielding = Math.max(0, ticksYielding - 1);
        double wanted = mover.wantedSpeed();
        boolean held =
                wanted > 0.05 && mover.vx * mover.wantX + mover.vy * mover.wantY < wanted * Math.min(0.08, wanted / 2);
        ticksHeld = held && (!mover.isVehicle() || Math.abs(mover.turnRate) < 0.5)
                ? ticksHeld + 1
                : Math.max(0, Math.min(ticksHeld - 2, 40));
        if (Plane.length(mover.x - anchorX, mover.y - anchorY) > 0.5 || (wanted == 0 && !isYielding())) {
            anchorX = mover.x;
            anchorY = mover.y;
            ticksWithoutHeadway = 0;
        } else if (!queueing) {
            ticksWithoutHeadway++;
        }
    }
}
