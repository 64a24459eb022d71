package org.footfall.simulation.walking;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.footfall.math.Point;

/** Somebody who goes first. Those in their way move to a {@link Refuge}, and so do those in the way of these. */
final class Lead {
    /** Those who have stepped aside stay there while they are within this distance of the way. */
    static final double BAND = 0.5;

    private static final int TICKS_TO_INSIST = 150;
    private static final int TICKS_TO_NEED_ROOM = 45;
    private static final double ROOM_TO_MANOEUVRE = 0.17;
    private static final int MOST_YIELDERS = 12;

    final Member first;
    final long began;
    final long rank;

    /** Those who yield, in the order in which they were asked, and who asked each. */
    Map<Member, Member> yielders = Map.of();

    private final Venue venue;

    Lead(Venue venue, Member first, long rank, long tick) {
        this.venue = venue;
        this.first = first;
        this.rank = rank;
        began = tick;
    }

    /** Sends those aside who may be asked. If one has nowhere to go, it gives the chain of askers from them on. */
    List<Member> clearWay(Predicate<Member> mayAsk, long tick) {
        Way next = Way.next(first);
        List<Way> ways = new ArrayList<>(List.of(Way.whole(first, first.route())));
        Set<Member> before = yielders.keySet();
        yielders = new LinkedHashMap<>();
        Deque<Member> open = new ArrayDeque<>();
        BiConsumer<Member, Member> ask = (member, asker) -> {
            if (yielders.size() < MOST_YIELDERS
                    && member != first
                    && mayAsk.test(member)
                    && yielders.putIfAbsent(member, asker) == null) {
                open.add(member);
            }
        };
        Stream.concat(
                        venue.near(first).stream()
                                .filter(other -> blocks(other, next, tick))
                                .map(Mover::member),
                        before.stream()
                                .filter(member -> ways.get(0).touches(member, BAND)
                                        && !ways.get(0).hasPassed(member.mover)))
                .sorted(Comparator.comparingDouble(member -> member.position().distance(first.position())))
                .forEach(member -> ask.accept(member, first));
        while (!open.isEmpty()) {
            Member member = open.remove();
            List<Point> path = new Refuge(venue, member, yielders.getOrDefault(member, first), ways).path();
            if (path.isEmpty() && !next.isBeside(member.mover)) {
                return Stream.iterate(member, each -> each != first, each -> yielders.getOrDefault(each, first))
                        .toList();
            }
            member.aside = Refuge.aim(path);
            if (path.size() > 1) {
                ways.add(Way.whole(member, path));
                Way steps = Way.of(member, path, 1);
                for (Mover other : venue.near(member)) {
                    if (steps.touches(other.member(), before.contains(other.member()) ? BAND : -0.1)
                            && !steps.hasPassed(other)) {
                        ask.accept(other.member(), member);
                    }
                }
            }
        }
        return List.of();
    }

    private boolean blocks(Mover other, Way next, long tick) {
        Member member = other.member();
        Progress progress = first.progress;
        // A vehicle that does not get going needs room all round.
        if (first.mover.vehicle
                && progress.ticksStalled > TICKS_TO_NEED_ROOM
                && Math.min(first.mover.gapTo(other), first.companionable().gapTo(other)) < ROOM_TO_MANOEUVRE) {
            return true;
        }
        // Two people who walk get past each other by themselves, unless one has been stalled for very long.
        boolean squeezePast = !first.mover.vehicle
                && !member.mover.vehicle
                && member.isBound()
                && !member.isWaiting()
                && progress.ticksStalled < TICKS_TO_INSIST
                && tick >= progress.favouredUntil;
        return !squeezePast && next.touches(member, 0) && !next.hasPassed(other) && !Queues.follows(next, member);
    }
}
