package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.List;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.simulation.walking.Member;
import org.footfall.simulation.walking.Mover;
import org.footfall.site.Door;
import org.footfall.site.route.Region;
import org.footfall.track.Interest;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** People and vehicles that arrive together, decide together and leave together. */
final class Party {
    final List<Member> members;

    /** Whether {@link Decisions} has it in a list. */
    boolean isScheduled;

    private final List<Member> present;
    private final double speed;
    private final List<Door> exits;
    private final @Nullable Door exit;

    /** None on a floor without exhibits. */
    private final @Nullable Attention attention;

    /** For its next errand. A whole stream for each party would be a tenth of a crowd's memory. */
    private long seed;

    /** A party that will leave where it came in, or not at all, first walks in to look round. */
    private boolean looksRound;

    /** Its latest activity, which stays the truth until another replaces it. */
    private @Nullable Activity activity;

    private boolean isIdle = true;
    private int entered;

    /** The member that needs the widest way comes first. */
    Party(
            List<Member> members,
            double speed,
            List<Door> exits,
            @Nullable Door exit,
            boolean looksRound,
            @Nullable Attention attention,
            long seed) {
        this.members = List.copyOf(members);
        present = new ArrayList<>(members.size());
        this.speed = speed;
        this.exits = exits;
        this.exit = exit;
        this.looksRound = looksRound;
        this.attention = attention;
        this.seed = seed;
    }

    /** The members who have entered and are not yet gone. */
    List<Member> present() {
        return present;
    }

    /** How many of its members have entered, which they do in order. */
    int entered() {
        return entered;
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

    /** The doors by which it may leave. */
    List<Door> exits() {
        return exits;
    }

    /** The one that it means to leave by. */
    @Nullable
    Door exit() {
        return exit;
    }

    Region region() {
        return members.get(0).region();
    }

    Point position() {
        return members.get(0).position();
    }

    /** Gives its members their orders, and says whether it will have anything more to decide. */
    boolean decide(double now) {
        Door forced = forcedExit();
        if (forced != null && !(activity instanceof Leaving)) {
            if (activity instanceof Visiting visit && !isIdle) {
                visit.breakOff();
            }
            activity = new Leaving(region().gate(forced).orElseThrow(), position(), new RandomStream(seed));
        }
        if (activity instanceof Leaving && isAtExit()) {
            activity.act(this, now);
            return false;
        }
        if (activity instanceof Visiting visit && !isIdle) {
            isIdle = !visit.act(this, now);
            if (!isIdle) {
                return true;
            }
        }
        Activity next = attention == null ? null : attention.choose(this, now);
        looksRound &= next == null;
        if (next == null && activity != null && !isIdle) {
            isIdle = !activity.act(this, now);
        }
        if (next != null || isIdle) {
            activity = next != null ? next : nextErrand(now);
            isIdle = !activity.act(this, now);
        }
        return !(activity instanceof Leaving) || (attention != null && attention.isOpen());
    }

    private @Nullable Door forcedExit() {
        for (int k = 0; k < entered; k++) {
            if (members.get(k).isTurnedBack()) {
                return members.get(k).door();
            }
        }
        return null;
    }

    private boolean isAtExit() {
        for (int k = 0; k < entered; k++) {
            if (members.get(k).isAtExit()) {
                return true;
            }
        }
        return present.size() < entered;
    }

    private Activity nextErrand(double now) {
        Activity search = attention == null ? null : attention.explore(this, now);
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
        return new Leaving(region().gate(exit).orElseThrow(), position(), dice);
    }

    /** The truth for one of its people. */
    Interest interest(long tick, Mover person) {
        return activity == null
                ? new Interest(tick, person.id(), Interest.NONE, 1, null)
                : new Interest(tick, person.id(), activity.target(this), 1, activity.primitive(person));
    }
}
