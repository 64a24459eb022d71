package org.footfall.simulation.walking;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.footfall.math.Point;
import org.footfall.site.Door;
import org.jspecify.annotations.Nullable;

/**
 * Reserves {@link Narrows} for one direction at a time. A member claims all necks of a passage at once or none, so no
 * two can hold what the other waits for. Those who go the same way share a turn, until the other side has waited a while.
 */
final class Turns {
    private static final double LOOK_AHEAD = 2.5;

    /** Whoever waits may step back this far, and keep their place. */
    private static final double STEP_BACK = 3;

    private static final double CLEAR_OF_NECK = 0.5;

    /** Bodies whose widths add up to more than this are a crowd. */
    private static final double A_CROWD = 1.6;

    private static final int TICKS_OF_A_TURN = 80;

    /** A claim that nobody renews, as at the door of a full floor, holds nobody up. */
    private static final int TICKS_TO_LAPSE = 10;

    /** A member's request for a passage. */
    static final class Claim {
        final Member member;
        final List<Narrows.Crossing> crossings;
        final long since;
        final long renewed;

        /** Whom it waits for. */
        final List<Member> blockers = new ArrayList<>();

        boolean granted;

        /** A passage from one door to another has nowhere to wait in, so it is held while the member is in it. */
        boolean kept;

        Claim(Member member, List<Narrows.Crossing> crossings, long since, long renewed) {
            this.member = member;
            this.crossings = crossings;
            this.since = since;
            this.renewed = renewed;
        }
    }

    private final Narrows narrows;
    private final IntObjectHashMap<List<Claim>> lanes = new IntObjectHashMap<>();

    /** For each lane, the tick at which its present turn began; 0 while the turn is the other lane's. */
    private final long[] turnBegan;

    Turns(Narrows narrows) {
        this.narrows = narrows;
        turnBegan = new long[2 * narrows.size()];
    }

    boolean areNeeded() {
        return narrows.size() > 0;
    }

    /** Claims what a member on the floor needs next, and lets go of the rest. */
    void review(Member member, long tick) {
        Claim old = member.claim;
        if (old != null && old.kept && narrows.distance(member, LOOK_AHEAD) < LOOK_AHEAD) {
            return;
        }
        Mover mover = member.mover;
        double within = LOOK_AHEAD + mover.halfAxis() + (member.isWaiting() ? STEP_BACK : 0);
        if (member.isBound() && old == null && member.position().distance(member.lookedFrom) > member.freeFor) {
            member.lookedFrom = member.position();
            member.freeFor = narrows.distance(member, within + STEP_BACK) - within;
        }
        if (!member.isBound() || (old == null && member.freeFor > 0)) {
            release(member);
        } else {
            claim(member, narrows.along(member.route(), within, member.width()), tick);
        }
    }

    /** Whether a newcomer may come in by a door, on a route that begins outside and may end beyond its exit. */
    boolean admits(Member member, Supplier<List<Point>> route, @Nullable Door exit, long tick) {
        Claim old = member.claim;
        if ((old != null && tick - old.renewed < TICKS_TO_LAPSE / 2)
                || narrows.distance(member, LOOK_AHEAD) == LOOK_AHEAD) {
            return old == null;
        }
        List<Point> points = route.get();
        claim(member, narrows.along(points, LOOK_AHEAD + 1, member.width()), tick);
        Claim claim = member.claim;
        if (claim != null && claim.granted && exit != null) {
            Point last = claim.crossings.get(claim.crossings.size() - 1).neck().at(0.5);
            claim.kept = exit.line().distance(last.x(), last.y()) < 1;
        }
        return !member.isWaiting();
    }

    private void claim(Member member, List<Narrows.Crossing> crossings, long tick) {
        Claim old = member.claim;
        List<Narrows.Crossing> held = old != null && old.granted ? old.crossings : List.of();
        Claim claim = new Claim(member, crossings, old != null && !old.granted ? old.since : tick, tick);
        // Nobody is made to wait halfway, or apart from their companions.
        boolean isUnderWay = member.party().stream().anyMatch(Member::holdsTurn);
        for (Narrows.Crossing crossing : crossings) {
            List<Claim> opposite = lanes.get(crossing.lane() ^ 1);
            if (tick >= member.progress.favouredUntil
                    && opposite != null
                    && !opposite.isEmpty()
                    && !held.contains(crossing)) {
                double leeway = opposite.stream()
                                        .mapToDouble(other -> other.member.width())
                                        .sum()
                                > A_CROWD
                        ? Narrows.CROWDED
                        : 1;
                long began = turnBegan[crossing.lane()];
                boolean turnIsOver = !isUnderWay && began > 0 && tick - began > TICKS_OF_A_TURN;
                for (Claim other : opposite) {
                    if (other.member != member
                            && leeway * (member.width() + other.member.width())
                                    > crossing.neck().length() + 1e-6
                            && (other.granted
                                    || (turnIsOver
                                            && other.since < claim.since
                                            && tick - other.renewed <= TICKS_TO_LAPSE))
                            && !claim.blockers.contains(other.member)) {
                        claim.blockers.add(other.member);
                    }
                }
            }
        }
        claim.granted = claim.blockers.isEmpty();
        for (Narrows.Crossing passed : held) {
            if (claim.granted
                    && passed.neck().distance(member.mover.x, member.mover.y) < member.tail() + CLEAR_OF_NECK
                    && !crossings.contains(passed)) {
                crossings.add(passed);
            }
        }
        release(member);
        crossings.forEach(crossing -> enter(claim, crossing.lane(), tick));
    }

    private void enter(Claim claim, int lane, long tick) {
        claim.member.claim = claim;
        if (!lanes.containsKey(lane)) {
            lanes.put(lane, new ArrayList<>());
        }
        lanes.get(lane).add(claim);
        if (claim.granted && turnBegan[lane] == 0) {
            turnBegan[lane] = tick + 1;
            turnBegan[lane ^ 1] = 0;
        }
    }

    void release(Member member) {
        Claim claim = member.claim;
        if (claim != null) {
            claim.crossings.forEach(crossing -> lanes.get(crossing.lane()).remove(claim));
            member.claim = null;
        }
    }
}
