package org.footfall.crowd;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.footfall.math.Dice;
import org.footfall.route.FreeSpace;
import org.footfall.route.Region;
import org.footfall.route.Routes;
import org.footfall.scenario.Arrival;
import org.footfall.scenario.Attraction;
import org.footfall.scenario.PartyType;
import org.footfall.scenario.Vehicle;
import org.footfall.site.Door;
import org.footfall.site.Site;
import org.footfall.site.Walls;

/** Makes the bodies and minds of new parties. */
final class Casting {
    private static final double SPEED_SPREAD = 0.16;

    private final Walls walls;
    private final Routes routes;
    private final List<Draw> draws;
    private int parties;

    Casting(Site site, List<Draw> draws) {
        walls = site.walls();
        routes = new Routes(site);
        this.draws = draws;
    }

    static PartyType drawType(Map<PartyType, Double> mix, Dice dice) {
        double left = dice.uniform()
                * mix.values().stream().mapToDouble(Double::doubleValue).sum();
        PartyType drawn = PartyType.SINGLE;
        for (Map.Entry<PartyType, Double> share : mix.entrySet()) {
            drawn = left >= 0 ? share.getKey() : drawn;
            left -= share.getValue();
        }
        return drawn;
    }

    /** {@code start} finds, in the free space for a width, the region where the party begins. */
    Party party(Arrival arrival, Function<FreeSpace, Optional<Region>> start, Dice dice) {
        int number = ++parties;
        PartyType type = drawType(arrival.mix(), dice);
        Region walkable = start.apply(routes.forRadius(PartyType.PERSON_RADIUS)).orElseThrow();
        List<Member> members = new ArrayList<>();
        Vehicle vehicle = type.vehicle();
        if (vehicle != null) {
            Mover body = new Mover(Build.of(vehicle), number, new Dice(dice.seed()));
            Hitch hitch = vehicle.isPushed() ? new Hitch(body, person(number, dice), walkable, walls) : null;
            members.add(new Member(
                    body,
                    hitch,
                    start.apply(routes.forRadius(type.routeRadius())).orElseThrow(),
                    walls));
        }
        for (int i = 0; i < type.walkers(); i++) {
            members.add(new Member(person(number, dice), null, walkable, walls));
        }
        Door exit = arrival.to().isEmpty() ? null : dice.pick(arrival.to());
        boolean returns = arrival.source() instanceof Arrival.Through through
                && through.door().equals(exit);
        double speed = arrival.speed() * pace(type) * dice.gaussian(1, SPEED_SPREAD, 2.5);
        Attention attention = new Attention(draws, walls, new Dice(dice.seed()));
        return new Party(members, speed, exit, returns, attention, new Formation(walls, dice), dice);
    }

    /** Free speed, as a share of that of somebody alone. */
    private static double pace(PartyType type) {
        return switch (type) {
            case SINGLE -> 1;
            case PAIR -> 0.86;
            case CART -> 0.92;
            case WHEELCHAIR -> 0.8;
        };
    }

    private static Mover person(int party, Dice dice) {
        return new Mover(Build.person(dice), party, new Dice(dice.seed()));
    }

    Rover rover(Attraction attraction, Attraction.Moving script, Dice dice) {
        Vehicle body = Attraction.Moving.BODY;
        Region region = routes.forRadius(body.routeRadius())
                .regionAt(script.path().get(0))
                .orElseThrow();
        return new Rover(
                attraction, script, new Member(new Mover(Build.of(body), ++parties, dice), null, region, walls));
    }
}
