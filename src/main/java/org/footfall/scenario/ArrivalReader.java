package org.footfall.scenario;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.footfall.io.Bounds;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.route.FreeSpace;
import org.footfall.route.Region;
import org.footfall.route.Routes;
import org.footfall.site.Door;
import org.footfall.site.Figures;
import org.footfall.site.Site;

/** Reads arrivals, and checks that every type of party can get in and out. */
final class ArrivalReader {
    private static final Bounds PER_MINUTE = new Bounds(0, 10_000);
    private static final Bounds COUNT = new Bounds(0, 200_000);
    private static final Bounds WEIGHT = new Bounds(0, 1e6);
    private static final Bounds SPEED = new Bounds(0.2, 2.5);
    private static final double DEFAULT_PER_MINUTE = 6;

    private final Site site;
    private final Routes routes;
    private final Set<Region> starts = new LinkedHashSet<>();

    ArrivalReader(Site site, Routes routes) {
        this.site = site;
        this.routes = routes;
    }

    /** The regions in which people on foot appear, once the arrivals are read. */
    Set<Region> starts() {
        return starts;
    }

    List<Arrival> read(Setting arrivals) {
        if (!arrivals.isGiven() && !site.doors().isEmpty()) {
            arrivals.defaultToItems(site.doors().size());
            for (int i = 0; i < site.doors().size(); i++) {
                arrivals.list().get(i).get("from").defaultTo(site.doors().get(i).id());
            }
        }
        return arrivals.list().stream().map(this::arrival).toList();
    }

    private Arrival arrival(Setting entry) {
        entry.allowKeys("from", "per_minute", "area", "count", "to", "mix", "speed");
        if (entry.get("from").isGiven() == entry.get("area").isGiven()) {
            throw entry.error("an arrival needs exactly one of 'from' (a door) and 'area'");
        }
        Map<PartyType, Double> mix = mix(entry.get("mix"));
        Arrival.Source source = entry.get("from").isGiven() ? through(entry) : present(entry, mix.keySet());
        List<Door> exits = exits(entry.get("to"), source);
        starts.addAll(regions(entry, source, PartyType.SINGLE));
        for (PartyType type : mix.keySet()) {
            for (Region region : regions(entry, source, type)) {
                exits.forEach(exit -> checkExit(entry.get("to"), type, region, exit));
            }
        }
        return new Arrival(source, exits, mix, entry.get("speed").number(SPEED, 1.3));
    }

    private Arrival.Through through(Setting entry) {
        if (entry.get("count").isGiven()) {
            throw entry.get("count").error("'count' goes with 'area'; a door takes 'per_minute'");
        }
        return new Arrival.Through(
                door(entry.get("from")), entry.get("per_minute").number(PER_MINUTE, DEFAULT_PER_MINUTE));
    }

    private Arrival.Present present(Setting entry, Set<PartyType> types) {
        if (entry.get("per_minute").isGiven()) {
            throw entry.get("per_minute").error("'per_minute' goes with 'from'; an area takes 'count'");
        }
        int count = entry.get("count").integer(COUNT, 1);
        double radius = types.stream().mapToDouble(PartyType::routeRadius).max().orElseThrow();
        Arrival.Present present =
                Spots.spread(Figures.area(entry.get("area")), routes.forRadius(radius), count, 2 * radius);
        if (present.spots().size() < count) {
            throw entry.get("count")
                    .error("the area's free floor has room for "
                            + present.spots().size() + " parties, not " + count);
        }
        return present;
    }

    private static Map<PartyType, Double> mix(Setting setting) {
        setting.allowKeys(Text.labels(PartyType.class));
        if (!setting.isGiven()) {
            setting.get("single").defaultTo("0.7");
            setting.get("pair").defaultTo("0.3");
        }
        Map<PartyType, Double> mix = new EnumMap<>(PartyType.class);
        for (PartyType type : PartyType.values()) {
            Setting weight = setting.get(Text.label(type));
            if (weight.isGiven() && weight.number(WEIGHT) > 0) {
                mix.put(type, weight.number(WEIGHT));
            }
        }
        if (mix.isEmpty()) {
            throw setting.error("at least one type of party needs a weight above 0");
        }
        return mix;
    }

    private List<Door> exits(Setting to, Arrival.Source source) {
        if (to.isGiven()) {
            return to.oneOrMore().stream().map(this::door).toList();
        }
        List<Door> exits = new ArrayList<>(site.doors());
        if (source instanceof Arrival.Through through && exits.size() > 1) {
            exits.remove(through.door());
        }
        to.use(exits.stream().map(Door::id).toList());
        return exits;
    }

    private Door door(Setting name) {
        List<String> ids = site.doors().stream().map(Door::id).toList();
        if (!ids.contains(name.text())) {
            throw name.error(Text.unknown("door", name.text(), ids));
        }
        return site.doors().get(ids.indexOf(name.text()));
    }

    private List<Region> regions(Setting entry, Arrival.Source source, PartyType type) {
        FreeSpace space = routes.forRadius(type.routeRadius());
        if (source instanceof Arrival.Through through) {
            return List.of(space.regionAt(through.door())
                    .orElseThrow(() -> entry.get("from")
                            .error("door '" + through.door().id() + "' is too narrow or blocked for " + needs(type))));
        }
        return ((Arrival.Present) source)
                .spots().stream()
                        .flatMap(spot -> space.regionAt(spot).stream())
                        .distinct()
                        .toList();
    }

    private static void checkExit(Setting to, PartyType type, Region region, Door exit) {
        if (region.gate(exit).isEmpty()) {
            throw to.error("there is no way to door '" + exit.id() + "' for " + needs(type));
        }
    }

    private static String needs(PartyType type) {
        String who = type.vehicle() == null ? "person" : Text.label(type);
        return Text.format("a %s, who needs a width of %.2f m", who, 2 * FreeSpace.margin(type.routeRadius()));
    }
}
