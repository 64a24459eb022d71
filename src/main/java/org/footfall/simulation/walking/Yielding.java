package org.footfall.simulation.walking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.footfall.site.Door;
import org.jspecify.annotations.Nullable;

/**
 * The rule for when walking alone gets nobody further: whoever has been stalled longest at the head of a queue takes the
 * {@link Lead}. If that does not help, or somebody cannot get out of the way, another gets to try.
 */
final class Yielding {
    private static final int TICKS_STALLED = 30;

    /** Nobody can get round a vehicle in a passage, so it waits less. */
    private static final int TICKS_IN_A_PASSAGE = 15;

    private static final int TICKS_TO_GIVE_UP = 70;
    private static final int TICKS_OF_REST = 20;

    /** Head starts in the order: a vehicle can hardly dodge, and somebody in a passage cannot. */
    private static final int VEHICLE_START = 40;

    private static final int PASSAGE_START = 200;
    private static final double AT_GOAL = 1;

    /** The parties that left by a door which was not theirs. */
    int turnedBack;

    private final Venue venue;
    private final Map<Member, Lead> leads = new LinkedHashMap<>();

    Yielding(Venue venue) {
        this.venue = venue;
    }

    /** Lets a member go first who is stalled at the head of a queue, or who has tried in vain to give way. */
    void consider(Member member, long tick) {
        Progress progress = member.progress;
        if (progress.ticksHemmedIn > TICKS_TO_GIVE_UP && (member.mover.vehicle || member.yieldsTo != null)) {
            favour(member, tick);
        }
        if ((isStalled(member) || tick < progress.favouredUntil)
                && rank(member, tick) < Long.MAX_VALUE
                && (member.egress != null || progress.remaining > AT_GOAL)) {
            leads.putIfAbsent(member, new Lead(venue, member, rank(member, tick), tick));
        }
    }

    private static boolean isStalled(Member member) {
        return member.progress.ticksStalled
                >= (member.mover.vehicle && member.holdsTurn() ? TICKS_IN_A_PASSAGE : TICKS_STALLED);
    }

    /** The lowest goes first. */
    private static long rank(Member member, long tick) {
        Progress progress = member.progress;
        if (!member.isBound() || progress.queueing || tick < progress.restsUntil) {
            return Long.MAX_VALUE;
        }
        int start = (member.mover.vehicle ? VEHICLE_START : 0) + (member.holdsTurn() ? PASSAGE_START : 0);
        return (tick < progress.favouredUntil ? -tick : tick) - progress.ticksStalled - start;
    }

    private static void favour(Member member, long tick) {
        member.progress.favouredUntil = tick + TICKS_OF_REST;
        member.progress.restsUntil = 0;
        member.progress.ticksHemmedIn = 0;
    }

    /** Whether a newcomer would stand in the way of somebody who goes first. */
    boolean forbids(Mover newcomer) {
        return !leads.isEmpty()
                && leads.keySet().stream()
                        .anyMatch(first -> Way.next(first).touches(newcomer.x, newcomer.y, Lead.BAND));
    }

    void update(long tick) {
        if (leads.isEmpty()) {
            return;
        }
        List<Lead> order = new ArrayList<>(leads.values());
        order.sort(Comparator.comparingLong(lead -> lead.rank));
        order.forEach(lead -> assign(lead, null));
        for (Lead lead : order) {
            Member first = lead.first;
            boolean failed = Math.min(first.progress.ticksStalled, tick - lead.began) > TICKS_TO_GIVE_UP;
            boolean goesOn = !failed && first.isBound() && !first.isGivingWay() && !first.isOutside();
            List<Member> cornered = goesOn ? lead.clearWay(member -> mayAsk(lead, member, tick), tick) : List.of();
            if (!cornered.isEmpty()) {
                favour(cornered.get(0), tick);
                favour(cornered.get(cornered.size() - 1), tick);
                corner(cornered.get(cornered.size() - 1), first);
            }
            if (failed || !cornered.isEmpty()) {
                first.progress.favouredUntil = 0;
                first.progress.restsUntil = tick + TICKS_OF_REST;
                leads.remove(first);
            } else if (goesOn && (isStalled(first) || !lead.yielders.isEmpty())) {
                assign(lead, first);
            } else {
                leads.remove(first);
            }
        }
    }

    private static void assign(Lead lead, @Nullable Member first) {
        for (Member member : lead.yielders.keySet()) {
            member.yieldsTo = first;
            member.wake();
        }
    }

    private boolean mayAsk(Lead lead, Member member, long tick) {
        Lead own = leads.get(member);
        return member.yieldsTo == null
                && member.isOnFloor()
                && (own == null ? rank(member, tick) : own.rank) >= lead.rank
                && (own == null || own.yielders.keySet().stream().allMatch(other -> other.yieldsTo != member));
    }

    /**
     * Where there is nowhere to yield to, as between two doors of a corridor, a visitor gives up and leaves ahead of the
     * other. Somebody who is already on their way out turns back only if the other is cornered too.
     */
    private void corner(Member member, Member first) {
        boolean both = first.progress.timesCornered > 0;
        boolean firstCanGiveUp = first.door() == null && !first.exits.isEmpty();
        if (++member.progress.timesCornered > 1
                && (member.door() == null ? both || first.door() != null : both && !firstCanGiveUp)) {
            turnBack(member, first.door() != null ? first.door() : member.entrance);
        }
    }

    private void turnBack(Member member, @Nullable Door door) {
        if (door != null
                && !member.exits.isEmpty()
                && !door.equals(member.door())
                && member.party().stream()
                        .allMatch(each -> each.region().gate(door).isPresent())) {
            turnedBack += member.door() != null || !member.exits.contains(door) ? 1 : 0;
            for (Member each : member.party()) {
                if (each.isOnFloor()) {
                    each.headFor(door, 0.5);
                    each.turnedBack = true;
                    each.progress.timesCornered = 0;
                }
            }
        }
    }
}
