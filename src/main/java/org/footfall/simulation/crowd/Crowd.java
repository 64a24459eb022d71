package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.footfall.math.Plane;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Scenario;
import org.footfall.simulation.walking.Member;
import org.footfall.simulation.walking.Mover;
import org.footfall.simulation.walking.Traffic;
import org.footfall.track.Interest;
import org.footfall.track.Kind;
import org.footfall.track.Pair;
import org.footfall.track.Ticks;
import org.footfall.truth.Body;
import org.footfall.truth.CrowdFigures;
import org.footfall.truth.Population;

/** Everybody in a simulation. After a step, each body has its place at this tick and its velocity until the next. */
public final class Crowd implements Population {

    private final Consumer<Pair> pairs;
    private final Map<Integer, Party> parties = new LinkedHashMap<>();
    private final List<Rover> rovers = new ArrayList<>();
    private final List<Draw> draws;
    private final Decisions decisions = new Decisions();
    private final Traffic traffic;
    private final Arrivals arrivals;

    private final RandomStream dice;
    private final int capacity;

    private int arrived;

    /** Each true pair goes to {@code pairs} when its party is gone, or at {@link #finish}. */
    public Crowd(Scenario scenario, long seed, Consumer<Pair> pairs) {
        this.pairs = pairs;

        dice = new RandomStream(seed);
        capacity = scenario.capacity();
        traffic = new Traffic(scenario.site().walls(), Casting.vehicles(scenario));
        Casting casting = new Casting(scenario.site());
        arrivals = new Arrivals(scenario.arrivals(), casting, traffic, dice);
        draws = casting.exhibits(scenario.attractions(), dice);
        for (Draw draw : draws) {
            if (draw instanceof Rover rover) {
                rovers.add(rover);
            }
        }
    }

    @Override
    public long tick() {
        return traffic.tick();
    }

    @Override
    public void step() {
        traffic.move(this::letGo);
        arrive();
        decide();
        traffic.plan();
    }

    private void letGo(Mover mover) {
        Party party = Objects.requireNonNull(parties.get(mover.party()));
        party.present().removeIf(member -> member.movers().stream().allMatch(Mover::isGone));
        if (party.present().isEmpty() && party.isComplete()) {
            parties.remove(mover.party());
            Companions.pairs(party, tick(), pairs);
        }
    }

    /** The first ids are kept for the moving exhibits, even for one that has to wait for room. */
    private void arrive() {
        for (int k = 0; k < rovers.size(); k++) {
            Member member = rovers.get(k).member;
            if (member.mover().id() == 0) {
                if (traffic.fits(member, 0)) {
                    traffic.enter(member, k + 1);
                } else {
                    member.place(member.position(), dice.between(0, Plane.TURN));
                }
            }
        }
        arrivals.admit(tick(), () -> size() >= capacity, (party, member) -> {
            parties.put(member.mover().party(), party);
            decisions.enter(party);
            traffic.enter(member, rovers.size() + arrived + 1);
            arrived += member.movers().size();
        });
    }

    private void decide() {
        for (Rover rover : rovers) {
            if (rover.member.mover().isOnFloor()) {
                rover.drive(Ticks.seconds(tick()));
            }
        }
        decisions.make(tick());
    }

    /** How many parties have something left to decide. */
    int deciding() {
        return decisions.size();
    }

    /** The bodies on the floor, in order of id. */
    @Override
    public List<Body> bodies() {
        return traffic.bodies();
    }

    @Override
    public int size() {
        return traffic.entered() - traffic.left();
    }

    /** What holds each visitor's interest, in order of id. Carts and moving exhibits have none. */
    @Override
    public List<Interest> interests() {
        List<Interest> interests = new ArrayList<>();
        for (Party party : parties.values()) {
            for (Member member : party.present()) {
                for (Mover mover : member.movers()) {
                    if (mover.isOnFloor() && mover.kind() != Kind.CART) {
                        interests.add(party.interest(tick(), mover));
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
                parties.values().forEach(decisions::wake);
            }
        }
    }

    @Override
    public void useThreads(int most) {
        traffic.useThreads(most);
    }

    /** Reports the pairs of those who are still there. */
    @Override
    public void finish() {
        parties.values().forEach(party -> Companions.pairs(party, tick(), pairs));
        parties.clear();
    }

    @Override
    public CrowdFigures figures() {
        return new CrowdFigures(
                traffic.entered(),
                traffic.left(),
                traffic.stuck(),
                traffic.throughWall(),
                traffic.turnedBack(),
                arrivals.delayed(),
                arrivals.waiting(),
                arrivals.longestWait(tick()),
                null);
    }
}
