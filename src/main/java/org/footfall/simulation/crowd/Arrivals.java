package org.footfall.simulation.crowd;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Arrival;
import org.footfall.simulation.walking.Member;
import org.footfall.simulation.walking.Traffic;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/** Brings parties on to the floor when they are due. One that finds no room waits, in the order of arrival. */
final class Arrivals {
    private static final int TRIES_AT_A_DOOR = 6;
    static final int TRIES_AT_A_SPOT = 60;

    /** A party that is due. It is cast only when its turn comes, so a long queue costs little. */
    private static final class Pending {
        final Arrival arrival;
        final Entrance entrance;
        final long seed;
        final long due;

        @Nullable
        Party party;

        int failures;

        Pending(Arrival arrival, Entrance entrance, long seed, long due) {
            this.arrival = arrival;
            this.entrance = entrance;
            this.seed = seed;
            this.due = due;
        }

        boolean isOutside() {
            return entrance instanceof Entrance.AtDoor
                    && (party == null || party.nextToEnter() == party.members.get(0));
        }
    }

    private record Source(Arrival arrival, Entrance entrance, Timetable timetable) {}

    private final Casting casting;
    private final Traffic traffic;
    private final RandomStream placing;
    private final List<Source> sources = new ArrayList<>();
    private final Map<Entrance, Deque<Pending>> queues = new LinkedHashMap<>();
    /** The parties of recordings that are not due yet, in order of time. */
    private final Deque<Pending> recorded;

    private int delayed;
    private long longestWait;

    Arrivals(List<Arrival> arrivals, Casting casting, Traffic traffic, RandomStream dice) {
        this.casting = casting;
        this.traffic = traffic;
        placing = new RandomStream(dice.seed());
        List<Pending> tracks = new ArrayList<>();
        for (Arrival arrival : arrivals) {
            RandomStream own = new RandomStream(dice.seed());
            if (arrival.source() instanceof Arrival.Through through) {
                sources.add(new Source(arrival, new Entrance.AtDoor(through.door()), new Timetable(through, own)));
            } else if (arrival.source() instanceof Arrival.Present present) {
                // They stay in their order, so that neighbours on the floor are neighbours in memory.
                for (Point spot : own.sample(present.spots(), present.count())) {
                    enqueue(new Pending(arrival, new Entrance.AtSpot(spot, present.leeway()), own.seed(), 0));
                }
            } else if (arrival.source() instanceof Arrival.Recorded recording) {
                for (Arrival.Entry entry : recording.entries()) {
                    Arrival bound = new Arrival(recording, entry.to(), arrival.mix(), arrival.profiles());
                    tracks.add(
                            new Pending(bound, new Entrance.AtTrack(entry), own.seed(), Ticks.nearest(entry.time())));
                }
            }
        }
        tracks.sort(Comparator.comparingLong(pending -> pending.due));
        recorded = new ArrayDeque<>(tracks);
    }

    private void enqueue(Pending pending) {
        queues.computeIfAbsent(pending.entrance, entrance -> new ArrayDeque<>(1))
                .add(pending);
    }

    /**
     * Calls {@code enter} with each member that has been given a place, before its party counts it in. While the floor
     * is full no further party comes through a door, and then the one that has waited longest goes first.
     */
    void admit(long tick, BooleanSupplier full, BiConsumer<Party, Member> enter) {
        for (Source source : sources) {
            source.timetable()
                    .due(
                            Ticks.seconds(tick),
                            seed -> enqueue(new Pending(source.arrival(), source.entrance(), seed, tick)));
        }
        while (!recorded.isEmpty() && recorded.getFirst().due <= tick) {
            enqueue(recorded.removeFirst());
        }
        if (queues.isEmpty()) {
            return;
        }
        List<Deque<Pending>> turns = new ArrayList<>(queues.values());
        turns.sort(Comparator.comparingLong(queue -> queue.getFirst().due));
        for (Deque<Pending> queue : turns) {
            while (!queue.isEmpty()
                    && !(queue.getFirst().isOutside() && full.getAsBoolean())
                    && admit(queue.getFirst(), enter)) {
                long wait = tick - queue.removeFirst().due;
                delayed += wait > 2 * Ticks.PER_SECOND ? 1 : 0;
                longestWait = Math.max(longestWait, wait);
            }
        }
        queues.values().removeIf(Deque::isEmpty);
    }

    private boolean admit(Pending pending, BiConsumer<Party, Member> enter) {
        Entrance entrance = pending.entrance;
        if (pending.party == null) {
            pending.party = casting.party(pending.arrival, entrance, new RandomStream(pending.seed));
        }
        Party party = pending.party;
        int tries = entrance instanceof Entrance.AtDoor ? TRIES_AT_A_DOOR : TRIES_AT_A_SPOT;
        while (tries > 0 && !party.isComplete()) {
            entrance.propose(party, pending.failures, placing);
            if (traffic.fits(party.nextToEnter(), entrance.courtesy())) {
                if (entrance instanceof Entrance.AtDoor at
                        && !traffic.admits(party.nextToEnter(), at.door(), party.exit())) {
                    return false;
                }
                enter.accept(party, party.nextToEnter());
                party.enterNext();
                pending.failures = 0;
            } else {
                pending.failures++;
                tries--;
            }
        }
        return party.isComplete();
    }

    /** Parties that waited over 2 s to come in. */
    int delayed() {
        return delayed;
    }

    int waiting() {
        return queues.values().stream().mapToInt(Deque::size).sum();
    }

    double longestWait(long now) {
        return Ticks.seconds(queues.values().stream()
                .mapToLong(queue -> now - queue.getFirst().due)
                .reduce(longestWait, Math::max));
    }
}
