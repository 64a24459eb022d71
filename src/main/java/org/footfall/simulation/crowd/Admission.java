package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.List;
import org.footfall.math.RandomStream;
import org.footfall.simulation.walking.Mover;
import org.footfall.track.Kind;

/**
 * One party's share of an exhibit's capacity, which counts people. The party waits, or gives up, until there is room
 * for all of it. One that is larger than the capacity needs the exhibit to itself, and views it in turns.
 */
final class Admission {
    private static final double CHANCE_OF_WAITING = 0.5;
    private static final double MEAN_WAIT = 20;

    /** Every body but a cart. A wheelchair and its pusher are two people of one member. */
    private record Person(Mover body, Orders member) {}

    private final Draw draw;
    private final List<Person> people = new ArrayList<>();
    private final double deadline;

    /** The people of this turn or the next are those from {@code first}. There are {@code count} while it lasts. */
    private int first;

    private int count;
    private List<Orders> viewers = List.of();

    Admission(Draw draw, List<Orders> members, double now, RandomStream dice) {
        this.draw = draw;
        deadline = now + (dice.chance(CHANCE_OF_WAITING) ? dice.exponential(MEAN_WAIT) : 0);
        for (Orders member : members) {
            for (Mover body : member.member.movers()) {
                if (body.kind() != Kind.CART) {
                    people.add(new Person(body, member));
                }
            }
        }
    }

    /** Begins a turn if there is room for it, and says whether there was. */
    boolean beginTurn() {
        int wanted = Math.min(people.size() - first, draw.capacity());
        if (wanted > draw.capacity() - draw.admitted) {
            return false;
        }
        List<Orders> members = new ArrayList<>(wanted);
        for (Person person : people.subList(first, first + wanted)) {
            if (!members.contains(person.member)) {
                members.add(person.member);
            }
        }
        if (!draw.reserve(members)) {
            return false;
        }
        viewers = members;
        count = wanted;
        draw.admitted += count;
        return true;
    }

    /** Says whether anybody has yet to have a turn. */
    boolean endTurn() {
        draw.release(viewers);
        draw.admitted -= count;
        first += count;
        count = 0;
        viewers = List.of();
        return first < people.size();
    }

    boolean isWillingToWait(double now) {
        return now < deadline;
    }

    /** The members whose turn it is. */
    List<Orders> viewers() {
        return viewers;
    }

    /** Whether it is somebody's turn, and they are at the exhibit. */
    boolean isViewer(Mover body) {
        for (int i = first; i < first + count; i++) {
            if (people.get(i).body == body) {
                return people.get(i).member.isNear;
            }
        }
        return false;
    }
}
