package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Arrival;
import org.footfall.scenario.Attraction;
import org.footfall.scenario.PartyType;
import org.footfall.scenario.Profile;
import org.footfall.scenario.Scenario;
import org.footfall.scenario.Vehicle;
import org.footfall.simulation.behaviour.MemberView;
import org.footfall.simulation.walking.Build;
import org.footfall.simulation.walking.Member;
import org.footfall.simulation.walking.Mover;
import org.footfall.site.Door;
import org.footfall.site.Site;
import org.footfall.site.Walls;
import org.footfall.site.route.Region;
import org.footfall.site.route.Routes;

/** Makes the bodies and minds of new parties. */
final class Casting {
    private final Walls walls;
    private final Routes routes;
    private final List<Draw> draws = new ArrayList<>();
    private int parties;

    Casting(Site site) {
        walls = site.walls();
        routes = new Routes(site);
    }

    /** Every sort of vehicle that may come on to a scenario's floor. */
    static List<Vehicle> vehicles(Scenario scenario) {
        List<Vehicle> vehicles = new ArrayList<>();
        scenario.arrivals()
                .forEach(arrival -> arrival.mix().keySet().forEach(type -> vehicles.addAll(type.vehicles())));
        for (Attraction attraction : scenario.attractions()) {
            if (attraction.placement() instanceof Attraction.Moving script && script.vehicle() != null) {
                vehicles.add(script.vehicle());
            }
        }
        return vehicles;
    }

    /** Makes the exhibits that its parties will notice. Call it once, before the first party is made. */
    List<Draw> exhibits(List<Attraction> attractions, RandomStream dice) {
        for (Attraction attraction : attractions) {
            if (attraction.placement() instanceof Attraction.Fixed fixed) {
                draws.add(new Stand(attraction, fixed));
            } else if (attraction.placement() instanceof Attraction.Moving script) {
                draws.add(rover(attraction, script, new RandomStream(dice.seed())));
            }
        }
        ExhibitRow.find(draws, walls);
        return draws;
    }

    Party party(Arrival arrival, Entrance entrance, RandomStream dice) {
        int number = ++parties;
        PartyType type = dice.pick(arrival.mix());
        Profile profile = type.sized(dice.pick(arrival.profiles()));
        Region walkable =
                entrance.region(routes.forRadius(profile.routeRadius())).orElseThrow();
        Supplier<Mover> person = () -> new Mover(Build.person(profile.size(), dice), number, dice);
        List<Member> members = new ArrayList<>();
        Vehicle vehicle = type.vehicles().isEmpty() ? null : dice.pick(type.vehicles());
        if (vehicle != null) {
            Region region =
                    entrance.region(routes.forRadius(vehicle.routeRadius())).orElseThrow();
            members.add(new Member(new Mover(Build.of(vehicle, number), number, dice), region, walls, dice));
            if (vehicle.isPushed()) {
                members.get(0).hitch(person.get(), dice);
            }
        }
        for (int left = dice.pick(type.walkers()); left > 0; left--) {
            members.add(new Member(person.get(), walkable, walls, dice));
        }
        double pace = type.pace(vehicle, members.size());
        Door exit = arrival.to().isEmpty() ? null : dice.pick(arrival.to());
        boolean returns = arrival.source() instanceof Arrival.Through through
                && through.door().equals(exit);
        double speed =
                Math.min(MemberView.TOP_SPEED, profile.speed() * pace * dice.gaussian(1, profile.speedSpread(), 2.5));
        long taste = dice.seed();
        Attention attention = draws.isEmpty() ? null : new Attention(draws, profile, walls, taste);
        Member.join(members, arrival.to(), walls, dice);
        return new Party(members, speed, arrival.to(), exit, returns, attention, dice.seed());
    }

    private Rover rover(Attraction attraction, Attraction.Moving script, RandomStream dice) {
        Vehicle vehicle = script.vehicle();
        Mover body = new Mover(vehicle == null ? Build.person(1, dice) : Build.of(vehicle, parties), ++parties, dice);
        Region region = routes.forRadius(script.routeRadius())
                .regionAt(script.path().get(0))
                .orElseThrow();
        return new Rover(attraction, script, new Member(body, region, walls, dice));
    }
}
