package org.footfall.simulation.crowd;

import org.footfall.math.Plane;

/** One mover's standing in {@link RightOfWay} and {@link Clearway}: its rank, its hold-ups, and whom it is yielding to. */
final class Precedence {
    private static final int TICKS_OF_YIELDING = 12;
    private static final int TICKS_OF_BORROWING = 2;
    private static final long VEHICLE_BONUS = 1L << 32;

    /** Leaves room between two ranks for the chain of those who yield on one's behalf. */
    private static final long RANK_STEP = 1024;

    private static final long FIRST = -2 * RANK_STEP * VEHICLE_BONUS;
    private static final int LONGEST_CHAIN = 5;
    private static final double HEADWAY = 0.5;

    /** Lower goes first: vehicles, which can hardly dodge, then those who came earlier. */
    private final long ownRank;

    private long borrowedRank;
    private int ticksBorrowed;
    private int ticksYielding;
    double yieldX;
    double yieldY;

    /** Whether it stands back at this tick, for somebody's turn. */
    boolean waits;

    /** For how long it has lately been unable to move as it wants. */
    int ticksHeld;

    /** For how long it has lately been held up by somebody who is bound the other way. */
    double ticksOpposed;

    /** Where it was when it last made headway, and for how many ticks it has since tried to. */
    private double anchorX;

    private double anchorY;

    private int ticksWithoutHeadway;
    private boolean queueing;
    private int ticksSinceTurn;
    private int ticksAtAStandstill;

    Precedence(int party, boolean vehicle) {
        ownRank = RANK_STEP * (party - (vehicle ? VEHICLE_BONUS : 0));
    }

    long rank() {
        return ticksBorrowed > 0 ? borrowedRank : ownRank;
    }

    boolean isYielding() {
        return ticksYielding > 0;
    }

    /** A request passes through only a few bodies, or one push would set a whole crowd milling. */
    boolean mayAsk() {
        return Math.floorMod(rank(), RANK_STEP) < LONGEST_CHAIN;
    }

    boolean isQueueing() {
        return queueing;
    }

    boolean isFirst() {
        return rank() == FIRST;
    }

    int ticksWithoutHeadway() {
        return ticksWithoutHeadway;
    }

    /** For how long it has lately been held up at the head of its queue. */
    int ticksAtAStandstill() {
        return ticksAtAStandstill;
    }

    /** How long it has been held up or has stood back for others, since it last went freely or had a turn. */
    int ticksSinceTurn() {
        return ticksSinceTurn;
    }

    /** Steps aside, and carries the other's rank meanwhile, so that those behind make room in turn. */
    void yieldTo(long otherRank, double directionX, double directionY) {
        borrow(otherRank);
        ticksBorrowed = TICKS_OF_YIELDING;
        ticksHeld = isYielding() ? ticksHeld : 0;
        ticksYielding = TICKS_OF_YIELDING;
        yieldX = directionX;
        yieldY = directionY;
    }

    /** Goes its own way, with the rank just after another's. */
    void borrow(long otherRank) {
        borrowedRank = otherRank + 1;
        ticksBorrowed = TICKS_OF_BORROWING;
    }

    void goFirst() {
        borrow(FIRST - 1);
        ticksYielding = 0;
    }

    void endTurn(int ticksOfRest) {
        ticksBorrowed = 0;
        ticksSinceTurn = -ticksOfRest;
        ticksOpposed = 0;
    }

    /** Time in a queue, or waiting for a turn, is no lack of headway: if the queue is stuck, then so is its head. */
    void update(Mover mover, boolean inQueue) {
        queueing = inQueue;
        ticksYielding = Math.max(0, ticksYielding - 1);
        ticksBorrowed = Math.max(0, ticksBorrowed - 1);
        double wanted = mover.wantedSpeed();
        boolean swivels = mover.isVehicle() && Math.abs(mover.turnRate) > 0.5;
        boolean held = wanted > 0.05
                && !swivels
                && mover.vx * mover.wantX + mover.vy * mover.wantY < wanted * Math.min(0.08, wanted / 2);
        ticksHeld = held ? ticksHeld + 1 : Math.max(0, Math.min(ticksHeld - 2, 40));
        if (Plane.length(mover.x - anchorX, mover.y - anchorY) > HEADWAY || (wanted == 0 && !waits)) {
            anchorX = mover.x;
            anchorY = mover.y;
            ticksWithoutHeadway = 0;
            ticksSinceTurn /= isYielding() ? 1 : 4;
        } else if (!queueing) {
            ticksWithoutHeadway += waits ? 0 : 1;
            ticksSinceTurn++;
        }
        ticksAtAStandstill = held && !queueing ? ticksAtAStandstill + 1 : Math.max(0, ticksAtAStandstill - 3);
        ticksOpposed = Math.max(0, ticksOpposed - 0.1);
        waits = false;
    }
}
