package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.List;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.site.Door;
import org.footfall.site.route.Region;
import org.footfall.track.Interest;
import org.footfall.track.Kind;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** People and vehicles that arrive together, decide together and leave together. */
final class Party {
    private static final int TICKS_BETWEEN_LOOKS = 5;

    final List<Member> members;
    private final List<Member> present;
    private final double speed;
    private final @Nullable Door exit;
    private final Attention attention;
    private final @Nullable Formation formation;

    /** For its next errand. A whole stream for each party would be a tenth of a crowd's memory. */
    private long seed;

    /** A party that will leave where it came in, or not at all, first walks in to look round. */
    private boolean looksRound;

    private @Nullable Activity activity;

    /** What it did at this tick, even if that has just ended. */
    private @Nullable Activity shown;

    /** Whether it is one walker, who needs no decision until its next look. */
    private boolean cruises;

    private int entered;
    private int ticksPresent;

    /** The member that needs the widest way comes first. */
    Party(
            List<Member> members,
            double speed,
            @Nullable Door exit,
            boolean looksRound,
            Attention attention,
            @Nullable Formation formation,
            long seed) {
        this.members = List.copyOf(members);
        present = new ArrayList<>(members.size());
        this.speed = speed;
        this.exit = exit;
        this.looksRound = looksRound;
        this.attention = attention;
        this.formation = formation;
        this.seed = seed;
    }

    /** The members who have entered and are not yet gone. */
    List<Member> present() {
        return present;
    }

    /** Every body but the carts. A wheelchair and its pusher are two people. */
    List<Mover> people() {
        return members.stream()
                .flatMap(member -> member.movers().stream())
                .filter(mover -> mover.build.kind() != Kind.CART)
                .toList();
    }

    boolean isComplete() {
        return entered == members.size();
    }

    Member nextToEnter() {
        return members.get(entered);
    }

    void enterNext() {
        present.add(members.get(entered++));
    }

    double speed() {
        return speed;
    }

    Region region() {
        return members.get(0).region;
    }

    Point position() {
        return present.get(0).mover.position();
    }

    /** How far the foremost of some members is from the end of its route. */
    static double remaining(List<Member> walkers) {
        double least = Double.POSITIVE_INFINITY;
        for (Member member : walkers) {
            least = Math.min(least, member.navigator.remaining(member.mover.position()));
        }
        return least;
    }

    /** Walks to a goal in formation, at a share of its free speed, and says how far it has left to go. */
    double walkTo(Point goal, double pace) {
        return walkTo(present, goal, pace);
    }

    /** The same for some of its members, who keep no formation without the others. */
    double walkTo(List<Member> walkers, Point goal, double pace) {
        walkers.forEach(member -> member.walkTo(goal, pace * speed));
        if (walkers.size() == present.size()) {
            keepFormation();
        }
        return remaining(walkers);
    }

    void keepFormation() {
        if (formation != null && present.size() > 1) {
            formation.keep(present);
        }
    }

    void decide(double now) {
        if (!cruises && present.isEmpty()) {
            return;
        }
        boolean looks = ticksPresent++ % TICKS_BETWEEN_LOOKS == 0;
        if (cruises && !looks) {
            return;
        }
        if (activity == null || (looks && activity.isOpenToDistraction() && !isOnItsWayOut())) {
            Activity visit = attention.choose(this, now, Ticks.seconds(ticksPresent));
            looksRound &= visit == null;
            if (visit != null || activity == null) {
                activity = visit != null ? visit : nextErrand(now);
            }
        }
        Activity current = activity;
        Activity next = current.act(this);
        // Storing a reference makes work for the collector, even when it is the same.
        if (next != current || shown != current) {
            activity = next;
            shown = current;
        }
        cruises = looks
                && current instanceof Leaving
                && formation == null
                && members.get(0).cruise(TICKS_BETWEEN_LOOKS - 1);
        for (Member member : present) {
            if (member.hitch != null) {
                member.hitch.pull();
            }
        }
    }

    private boolean isOnItsWayOut() {
        for (int k = 0; k < members.size(); k++) {
            if (members.get(k).mover.exit != null) {
                return true;
            }
        }
        return false;
    }

    private Activity nextErrand(double now) {
        Activity search = attention.explore(this, now);
        if (search != null) {
            looksRound = false;
            return search;
        }
        RandomStream dice = new RandomStream(seed++);
        if (looksRound || exit == null) {
            looksRound = false;
            Point around = position().plus(dice.between(-8, 8), dice.between(-8, 8));
            Coordinate middle = region().geometry().getEnvelopeInternal().centre();
            return new Strolling(region().nearest(around.toward(new Point(middle.x, middle.y), 0.5)));
        }
        return Leaving.by(region().gate(exit).orElseThrow(), position(), dice);
    }

    /** The truth for one of its people. */
    Interest interest(long tick, Mover person) {
        return shown == null
                ? new Interest(tick, person.id, Interest.NONE, 1, null)
                : new Interest(tick, person.id, shown.target(), 1, shown.primitive(person));
    }
}
