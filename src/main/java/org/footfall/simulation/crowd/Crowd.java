package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.footfall.math.Plane;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Scenario;
import org.footfall.site.Door;
import org.footfall.site.Walls;
import org.footfall.track.Interest;
import org.footfall.track.Kind;
import org.footfall.track.Pair;
import org.footfall.track.Ticks;
import org.footfall.truth.Body;
import org.footfall.truth.CrowdFigures;
import org.footfall.truth.Population;

/** Everybody in a simulation. After a step, each body has its place at this tick and its velocity until the next. */
public final class Crowd implements Population {
    /** A leaver is forgotten this far beyond the door, or after this long. */
    private static final double DEPTH_OF_DOORWAY = 2;

    private static final int MOST_TICKS_OUTSIDE = 30;

    private final Consumer<Pair> pairs;
    private final List<Mover> movers = new ArrayList<>();
    private final List<Party> parties = new ArrayList<>();
    private final List<Rover> rovers = new ArrayList<>();
    private final List<Draw> draws;
    private final Decisions decisions = new Decisions();
    private final Locomotion locomotion;
    private final Vacancy vacancy;
    private final Arrivals arrivals;
    private final Audit audit;
    private final RandomStream dice;
    private final int capacity;
    private int threads = 1;
    private long tick = -1;
    private int arrived;
    private int entered;
    private int left;

    /** Each true pair goes to {@code pairs} when its party is gone, or at {@link #finish}. */
    public Crowd(Scenario scenario, long seed, Consumer<Pair> pairs) {
        this.pairs = pairs;
        Walls walls = scenario.site().walls();
        dice = new RandomStream(seed);
        capacity = scenario.capacity();
        locomotion = new Locomotion(walls);
        vacancy = locomotion.vacancy();
        audit = new Audit(walls);

        Casting casting = new Casting(scenario.site());
        arrivals = new Arrivals(scenario.arrivals(), casting, vacancy, dice);
        draws = casting.exhibits(scenario.attractions(), dice);
        for (Draw draw : draws) {
            if (draw instanceof Rover rover) {
                rovers.add(rover);
            }
        }
    }

    @Override
    public long tick() {
        return tick;
    }

    @Override
    public void step() {
        move();
        arrive();
        decide();
        steer();
    }

    /** Takes the step that was planned at the last tick, and lets go of those who have left. */
    private void move() {
        boolean anyOutside = false;
        for (Mover mover : movers) {
            audit.inspect(mover);
            mover.advance();
            if (mover.ticksOutside > 0) {
                mover.ticksOutside++;
            } else if (mover.exit != null && hasCrossed(mover, mover.exit)) {
                mover.ticksOutside = 1;
                mover.lastTick = tick;
                left++;
            }
            anyOutside |= mover.ticksOutside > 0;
        }
        tick++;
        if (anyOutside) {
            movers.removeIf(Crowd::isGone);
            parties.removeIf(this::disband);
        }
    }

    private static boolean hasCrossed(Mover mover, Door door) {
        return door.depth(mover.x, mover.y) <= 0 && door.line().distance(mover.x, mover.y) < 0.4;
    }

    /** A vehicle waits outside for its pusher, who then goes with it. */
    private static boolean isGone(Mover mover) {
        Mover hitch = mover.hitch;
        if (hitch == null) {
            return isFarOutside(mover);
        }
        return mover.isVehicle() ? isFarOutside(mover) && hitch.ticksOutside > 0 : isFarOutside(mover) || isGone(hitch);
    }

    private static boolean isFarOutside(Mover mover) {
        return mover.ticksOutside > MOST_TICKS_OUTSIDE
                || (mover.ticksOutside > 0
                        && Objects.requireNonNull(mover.exit).depth(mover.x, mover.y) < -DEPTH_OF_DOORWAY);
    }

    private boolean disband(Party party) {
        party.present().removeIf(member -> isGone(member.mover));
        boolean gone = party.present().isEmpty() && party.isComplete();
        if (gone) {
            Companions.pairs(party, tick, pairs);
        }
        return gone;
    }

    private void arrive() {
        vacancy.reset();
        for (Rover rover : rovers) {
            Mover body = rover.member.mover;
            if (body.id == 0) {
                if (vacancy.fits(body, 0)) {
                    enter(body, rovers.indexOf(rover) + 1);
                    movers.sort(Comparator.comparingInt(mover -> mover.id));
                } else {
                    body.place(body.position(), dice.between(0, Plane.TURN));
                }
            }
        }
        arrivals.admit(tick, () -> entered - left >= capacity, (party, member) -> {
            if (member == party.members.get(0)) {
                parties.add(party);
            }
            decisions.enter(party);
            member.movers().forEach(mover -> enter(mover, rovers.size() + ++arrived));
        });
    }

    /** The first ids are kept for the moving exhibits, even for one that has to wait for room. */
    private void enter(Mover mover, int id) {
        entered++;
        mover.id = id;
        mover.firstTick = tick;
        movers.add(mover);
        vacancy.add(mover);
    }

    private void decide() {
        for (Rover rover : rovers) {
            if (rover.member.mover().isOnFloor()) {
                rover.drive(Ticks.seconds(tick));
                Member.obey(List.of(rover.member));
            }
        }
        decisions.make(tick);
        for (Party party : parties) {
            Member.obey(party.present());
        }
    }

    /** How many parties have something left to decide. */
    int deciding() {
        return decisions.size();
    }

    private void steer() {
        locomotion.plan(movers, tick, threads);
    }

    /** The bodies on the floor, in order of id. */
    @Override
    public List<Body> bodies() {
        return movers.stream().filter(Mover::isOnFloor).map(Mover::body).toList();
    }

    @Override
    public int size() {
        return entered - left;
    }

    /** What holds each visitor's interest, in order of id. Carts and moving exhibits have none. */
    @Override
    public List<Interest> interests() {
        List<Interest> interests = new ArrayList<>();
        for (Party party : parties) {
            for (Member member : party.present()) {
                for (Mover mover : member.movers()) {
                    if (mover.isOnFloor() && mover.build.kind() != Kind.CART) {
                        interests.add(party.interest(tick, mover));
                    }
                }
            }
        }
        interests.sort(Comparator.comparingInt(Interest::id));
        return interests;
    }

    @Override
    public void attract(String exhibit, double factor) {
        for (Draw draw : draws) {
            if (draw.id().equals(exhibit) && draw.scale(factor)) {
                parties.forEach(decisions::wake);
            }
        }
    }

    @Override
    public void useThreads(int most) {
        threads = most;
    }

    /** Reports the pairs of those who are still there. */
    @Override
    public void finish() {
        parties.forEach(party -> Companions.pairs(party, tick, pairs));
        parties.clear();
    }

    @Override
    public CrowdFigures figures() {
        return new CrowdFigures(
                entered,
                left,
                audit.stuck(),
                audit.throughWall(),
                arrivals.delayed(),
                arrivals.waiting(),
                arrivals.longestWait(tick),
                null);
    }
}
