package org.footfall.simulation.walking;

/** Tells who is merely behind somebody else, and so has no reason to go first. */
final class Queues {
    private static final double GAP = 0.5;
    private static final int TICKS_AT_A_STANDSTILL = 150;

    private Queues() {}

    /**
     * Whether somebody close ahead is bound the same way, in a queue that moves. Word that it has moved passes back
     * from one to the next, so people who queue behind each other in a ring find out that they are in none.
     */
    static boolean holds(Member member, CrowdState crowd, long tick) {
        Progress progress = member.progress;
        Mover mover = member.mover;
        Way next = Way.next(member);
        boolean behind = false;
        for (Mover other : crowd.near(mover.x, mover.y, mover.reach + crowd.largest + GAP)) {
            Member ahead = other.member();
            if (ahead != member
                    && next.touches(other.x, other.y, other.side())
                    && !next.hasPassed(other)
                    && mover.gapTo(other) < GAP
                    && (ahead.isGivingWay() ? waitsBehind(member, ahead) : follows(next, ahead))) {
                progress.hear(ahead.progress);
                behind = true;
            }
        }
        return behind && tick - progress.queueMoved < TICKS_AT_A_STANDSTILL;
    }

    /** Whether another is ahead on a way and bound along it. Two who converge can wedge, so that neither follows: vehicles easily, and people now and then. */
    static boolean follows(Way way, Member ahead) {
        Mover mover = way.owner().mover;
        boolean mayWedge =
                mover.vehicle || ahead.mover.vehicle || way.owner().progress.ticksStalled > TICKS_AT_A_STANDSTILL;
        return ahead.isBound()
                && !ahead.isGivingWay()
                && way.leads(ahead.mover)
                && !(mayWedge && Way.next(ahead).leads(mover));
    }

    private static boolean waitsBehind(Member member, Member ahead) {
        return !member.holdsTurn()
                && ahead.yieldsTo != member
                && (ahead.yieldsTo != null || Way.next(ahead).hasPassed(member.mover));
    }
}
