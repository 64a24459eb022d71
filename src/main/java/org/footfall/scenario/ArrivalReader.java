package org.footfall.scenario;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.footfall.io.Key;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.math.Point;
import org.footfall.site.Door;
import org.footfall.site.Site;
import org.footfall.site.route.FreeSpace;
import org.footfall.site.route.Region;
import org.footfall.site.route.Routes;
import org.footfall.track.ScaleKeys;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** Reads arrivals, and checks that every type of party can get in and out. */
final class ArrivalReader {

    private final Site site;
    private final Routes routes;
    private final Mix types;
    private final Map<String, Profile> profiles = new LinkedHashMap<>();
    private final Set<Access> accesses = new LinkedHashSet<>();

    ArrivalReader(Site site, Routes routes, Setting namedProfiles, Mix types) {
        this.types = types;
        this.site = site;
        this.routes = routes;
        for (Setting entry : namedProfiles.list()) {
            Profile profile = Profile.read(entry);
            if (profiles.put(entry.read(Profile.ID), profile) != null) {
                throw entry.get(Profile.ID).error("another profile is already called '" + entry.read(Profile.ID) + "'");
            }
        }
    }

    /** Where each width of body can go, once the arrivals are read. */
    Set<Access> accesses() {
        return accesses;
    }

    List<Arrival> read(Setting arrivals, double duration) {
        if (!arrivals.isGiven() && !site.doors().isEmpty()) {
            arrivals.defaultToItems(site.doors().size());
            for (int i = 0; i < site.doors().size(); i++) {
                arrivals.list()
                        .get(i)
                        .get(ArrivalKeys.FROM)
                        .defaultTo(site.doors().get(i).id());
            }
        }
        Attendance.check(arrivals, duration);
        return arrivals.list().stream().map(this::arrival).toList();
    }

    private Arrival arrival(Setting entry) {
        ArrivalKeys.KEYS.read(entry);
        if (Stream.of(ArrivalKeys.FROM, ArrivalKeys.AREA, ArrivalKeys.TRACKS)
                        .filter(entry::has)
                        .count()
                != 1) {
            throw entry.error("an arrival needs exactly one of 'from' (a door), 'area' and 'tracks'");
        }
        boolean recorded = entry.has(ArrivalKeys.TRACKS);
        Stream.of(ArrivalKeys.FOLDER, ScaleKeys.FRAME_RATE, ScaleKeys.UNIT)
                .forEach(key -> refuse(entry, key, !recorded, "'tracks'"));
        Map<PartyType, Double> mix = types.read(entry, recorded ? ArrivalKeys.MIX_OF_TRACKS : ArrivalKeys.MIX);
        List<Profile> sorts = profiles(entry.get(ArrivalKeys.PROFILE));
        // By the radius that it needs, a name for each width of body.
        NavigableMap<Double, String> widths = new TreeMap<>();
        List<Profile> sized = mix.keySet().stream()
                .flatMap(type -> sorts.stream().map(type::sized))
                .toList();
        sized.forEach(profile -> widths.put(profile.routeRadius(), "a person"));
        mix.keySet().stream()
                .flatMap(type -> type.vehicles().stream())
                .forEach(vehicle -> widths.put(vehicle.routeRadius(), vehicle.name()));
        Arrival.Source source = entry.has(ArrivalKeys.FROM)
                ? through(entry)
                : recorded
                        ? recorded(entry, widths.lastKey())
                        : present(entry, widths.lastKey(), bulk(mix.keySet(), sized));
        List<Door> exits = source instanceof Arrival.Recorded tracks
                ? tracks.entries().stream()
                        .flatMap(each -> each.to().stream())
                        .distinct()
                        .toList()
                : exits(entry.get(ArrivalKeys.TO), source);
        widths.forEach((radius, who) -> regions(entry, source, radius, who).forEach(region -> {
            Coordinate inside = region.geometry().getInteriorPoint().getCoordinate();
            Region onFoot = routes.forRadius(Profile.ADULT_RADIUS)
                    .regionAt(new Point(inside.x, inside.y))
                    .orElse(region);
            accesses.add(checked(new Access(who, region, onFoot, site.walls()), exits, entry.get(ArrivalKeys.TO)));
        }));
        return new Arrival(source, exits, mix, sorts);
    }

    private static Access checked(Access access, List<Door> exits, Setting to) {
        for (Door exit : exits) {
            Optional<String> obstacle = access.obstacleTo(exit);
            if (obstacle.isPresent()) {
                throw to.error(obstacle.get());
            }
        }
        return access;
    }

    private Arrival.Through through(Setting entry) {
        boolean batch = entry.has(ArrivalKeys.COUNT);
        refuse(entry, ArrivalKeys.TIME, !batch, "'count'");
        return new Arrival.Through(
                door(entry.get(ArrivalKeys.FROM)),
                entry.read(batch ? ArrivalKeys.PER_MINUTE_BESIDE_BATCH : ArrivalKeys.PER_MINUTE),
                batch ? entry.read(ArrivalKeys.COUNT) : 0,
                batch ? entry.read(ArrivalKeys.TIME) : 0);
    }

    private Arrival.Present present(Setting entry, double radius, double bulk) {
        refuse(entry, ArrivalKeys.PER_MINUTE, true, "'from'");
        refuse(entry, ArrivalKeys.TIME, true, "'from'");
        int count = entry.read(ArrivalKeys.COUNT);
        Arrival.Present present = Spots.spread(entry.read(ArrivalKeys.AREA), routes.forRadius(radius), count, bulk);
        if (present.spots().size() < count) {
            throw entry.get(ArrivalKeys.COUNT)
                    .error("the area's free floor has room for "
                            + present.spots().size() + " parties, not " + count);
        }
        return present;
    }

    private Arrival.Recorded recorded(Setting entry, double radius) {
        refuse(entry, ArrivalKeys.PER_MINUTE, true, "'from'");
        refuse(entry, ArrivalKeys.TIME, true, "'from'");
        refuse(entry, ArrivalKeys.COUNT, true, "'from' or 'area'");
        return ArrivalTracks.read(entry, exits(entry.get(ArrivalKeys.TO), null), routes.forRadius(radius));
    }

    /** The width of the widest body. */
    private static double bulk(Set<PartyType> types, List<Profile> sorts) {
        DoubleStream people = sorts.stream().mapToDouble(profile -> 2 * Profile.ADULT_RADIUS * profile.size());
        DoubleStream vehicles =
                types.stream().flatMap(type -> type.vehicles().stream()).mapToDouble(Vehicle::width);
        return DoubleStream.concat(people, vehicles).max().orElseThrow();
    }

    private static void refuse(Setting entry, Key<?> key, boolean misplaced, String partner) {
        if (misplaced && entry.has(key)) {
            throw entry.get(key).error("'" + key.name() + "' goes with " + partner);
        }
    }

    private List<Profile> profiles(Setting setting) {
        if (!setting.isText() && !setting.isList()) {
            return List.of(Profile.read(setting));
        }
        if (setting.oneOrMore().isEmpty()) {
            throw setting.error("expected at least one profile");
        }
        return setting.oneOrMore().stream()
                .map(name -> name.oneOf("profile", profiles))
                .toList();
    }

    private List<Door> exits(Setting to, Arrival.@Nullable Source source) {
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
        return name.oneOf("door", site.doorsById());
    }

    private List<Region> regions(Setting entry, Arrival.Source source, double radius, String who) {
        FreeSpace space = routes.forRadius(radius);
        if (source instanceof Arrival.Through through) {
            Door door = through.door();
            return List.of(space.regionAt(door)
                    .orElseThrow(() -> entry.get(ArrivalKeys.FROM)
                            .error(Text.format(
                                    "door '%s' at %s, %.2f m wide, is too narrow or blocked for %s",
                                    door.id(), door.line().at(0.5), door.line().length(), Access.needs(who, radius)))));
        }
        if (source instanceof Arrival.Recorded recorded) {
            return recorded.entries().stream()
                    .flatMap(each -> each.region(space).stream())
                    .distinct()
                    .toList();
        }
        return ((Arrival.Present) source)
                .spots().stream()
                        .flatMap(spot -> space.regionAt(spot).stream())
                        .distinct()
                        .toList();
    }
}
