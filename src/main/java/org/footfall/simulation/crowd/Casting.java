package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Arrival;
import org.footfall.scenario.Attraction;
import org.footfall.scenario.PartyType;
import org.footfall.scenario.Profile;
import org.footfall.scenario.Vehicle;
import org.footfall.site.Door;
import org.footfall.site.Site;
import org.footfall.site.Walls;
import org.footfall.site.route.Region;
import org.footfall.site.route.Routes;

/** Makes the bodies and minds of new parties. */
final class Casting {
    /** A pair walks at this share of the speed of somebody alone, and each further member takes off a little more. */
    private static final double PACE_OF_A_PAIR = 0.82;

    private static final double SLOWING_PER_MEMBER = 0.04;

    private final Walls walls;
    private final Routes routes;
    private final List<Draw> draws;
    private int parties;

    Casting(Site site, List<Draw> draws) {
        walls = site.walls();
        routes = new Routes(site);
        this.draws = draws;
    }

    Party party(Arrival arrival, Entrance entrance, RandomStream dice) {
        int number = ++parties;
        PartyType type = dice.pick(arrival.mix());
        Profile profile = dice.pick(arrival.profiles());
        Region walkable =
                entrance.region(routes.forRadius(profile.routeRadius())).orElseThrow();
        Supplier<Mover> person =
                () -> new Mover(Build.person(profile.size(), dice), number, new RandomStream(dice.seed()));
        List<Member> members = new ArrayList<>();
        double pace = 1;
        if (!type.vehicles().isEmpty()) {
            Vehicle vehicle = dice.pick(type.vehicles());
            Mover body = new Mover(Build.of(vehicle, number), number, new RandomStream(dice.seed()));
            Hitch hitch = vehicle.isPushed() ? new Hitch(body, person.get(), walkable, walls) : null;
            members.add(new Member(
                    body,
                    hitch,
                    entrance.region(routes.forRadius(vehicle.routeRadius())).orElseThrow(),
                    walls));
            pace = vehicle.pace();
        }
        for (int left = dice.pick(type.walkers()); left > 0; left--) {
            members.add(new Member(person.get(), null, walkable, walls));
        }
        if (members.size() > 1) {
            pace = Math.min(pace, PACE_OF_A_PAIR - SLOWING_PER_MEMBER * (members.size() - 2));
        }
        Door exit = arrival.to().isEmpty() ? null : dice.pick(arrival.to());
        boolean returns = arrival.source() instanceof Arrival.Through through
                && through.door().equals(exit);
        double speed = profile.speed() * pace * dice.gaussian(1, profile.speedSpread(), 2.5);
        Attention attention = new Attention(draws, profile, walls, dice.seed());
        Formation formation = members.size() > 1 ? new Formation(walls, dice) : null;
        return new Party(members, speed, exit, returns, attention, formation, dice.seed());
    }

    Rover rover(Attraction attraction, Attraction.Moving script, RandomStream dice) {
        Vehicle vehicle = script.vehicle();
        Mover body = new Mover(vehicle == null ? Build.person(1, dice) : Build.of(vehicle, parties), ++parties, dice);
        Region region = routes.forRadius(script.routeRadius())
                .regionAt(script.path().get(0))
                .orElseThrow();
        return new Rover(attraction, script, new Member(body, null, region, walls));
    }
}
