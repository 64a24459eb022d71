package org.footfall.scenario;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.footfall.io.Bounds;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.math.Point;
import org.footfall.site.Exhibit;
import org.footfall.site.MovingExhibit;
import org.footfall.site.Site;
import org.footfall.site.route.Region;
import org.footfall.site.route.Routes;
import org.footfall.track.Kind;
import org.footfall.track.Primitive;

/** Reads what exhibits do, and checks that visitors can get to each. */
final class AttractionReader {
    static final List<String> KEYS = List.of(
            "id",
            "at",
            "polygon",
            "path",
            "speed",
            "pause",
            "body",
            "attraction",
            "dwell",
            "distance",
            "capacity",
            "induces",
            "height",
            "glass");

    private static final Bounds SECONDS = new Bounds(0, 86_400);
    private static final Bounds DISTANCE = new Bounds(0.4, 2.5);
    private static final Bounds CAPACITY = new Bounds(1, 10_000);
    private static final Bounds SPEED = new Bounds(0.05, 2);

    private final Site site;
    private final Routes routes;
    private final Set<Access> accesses;
    private final List<Region> onFoot;
    private final List<String> notices = new ArrayList<>();

    AttractionReader(Site site, Routes routes, Set<Access> accesses) {
        this.site = site;
        this.routes = routes;
        this.accesses = accesses;
        onFoot = accesses.isEmpty()
                ? routes.forRadius(Profile.ADULT_RADIUS).regions()
                : accesses.stream().map(Access::onFoot).distinct().toList();
    }

    /** The exhibits that some who arrive are too wide to get to. */
    List<String> notices() {
        return notices;
    }

    List<Attraction> read(Setting exhibits) {
        Iterator<Exhibit> fixed = site.exhibits().iterator();
        List<Attraction> attractions = new ArrayList<>();
        for (Setting entry : exhibits.list()) {
            String id = entry.get("id").text("exhibit-" + (attractions.size() + 1));
            boolean moves = entry.get("path").isGiven();
            for (String key : moves ? List.of("height", "glass") : List.of("speed", "pause", "body")) {
                if (entry.get(key).isGiven()) {
                    throw entry.get(key).error("'" + key + "' goes with " + (moves ? "'at' or 'polygon'" : "'path'"));
                }
            }
            attractions.add(new Attraction(
                    id,
                    moves ? moving(entry, id) : fixed(entry, fixed.next()),
                    Timeline.read(entry.get("attraction"), Bounds.SHARE, 0.5),
                    entry.get("dwell").number(SECONDS, 30),
                    induces(entry.get("induces"), moves)));
        }
        return attractions;
    }

    private static Set<Primitive> induces(Setting setting, boolean moves) {
        Set<Primitive> primitives = EnumSet.range(Primitive.APPROACH, moves ? Primitive.FOLLOW : Primitive.PROXIMITY);
        if (setting.isGiven()) {
            primitives.clear();
            setting.oneOrMore().forEach(name -> primitives.add(name.choice(Primitive.class)));
        }
        setting.use(primitives.stream().map(Text::label).toList());
        return primitives;
    }

    private Attraction.Fixed fixed(Setting entry, Exhibit exhibit) {
        ViewingPlaces rows = ViewingPlaces.around(
                exhibit.figure(),
                entry.get("distance").number(DISTANCE, ViewingPlaces.USUAL_DISTANCE),
                site.walls(),
                onFoot);
        List<Point> places =
                Stream.concat(rows.front().stream(), rows.back().stream()).toList();
        if (places.isEmpty()) {
            throw entry.error("nobody can reach exhibit '" + exhibit.id() + "' at "
                    + exhibit.figure().middle() + ": no place that visitors can walk to is near it and in sight of it");
        }
        noteWhoIsShutOut(exhibit.id(), places);
        return new Attraction.Fixed(
                exhibit.figure(), rows.front(), rows.back(), Math.min(capacity(entry), places.size()));
    }

    /** No default is recorded, so that the capacity follows the viewing places of an exhibit that is moved. */
    private static int capacity(Setting entry) {
        return entry.get("capacity").isGiven() ? entry.get("capacity").integer(CAPACITY) : Integer.MAX_VALUE;
    }

    /** One notice is enough: that for the narrowest body which cannot get there. */
    private void noteWhoIsShutOut(String id, List<Point> places) {
        accesses.stream()
                .sorted(Comparator.comparingDouble(access -> access.region().radius()))
                .flatMap(access -> access.obstacleTo(id, places).stream())
                .findFirst()
                .ifPresent(notices::add);
    }

    private Attraction.Moving moving(Setting entry, String id) {
        MovingExhibit exhibit = MovingExhibit.read(id, entry);
        List<Point> path = exhibit.path().corners();
        Attraction.Moving script = new Attraction.Moving(
                path,
                entry.get("speed").number(SPEED, 0.5),
                entry.get("pause").number(SECONDS, 5),
                entry.get("distance").number(DISTANCE, 1.3),
                capacity(entry),
                exhibit.kind() == Kind.PERSON ? null : Vehicle.ELECTRIC_WHEELCHAIR);
        Optional<Region> region = routes.forRadius(script.routeRadius()).regionAt(path.get(0));
        for (Point point : path) {
            if (region.isEmpty() || !region.get().contains(point)) {
                throw entry.get("path")
                        .error("exhibit '" + id + "' cannot get to " + point
                                + ": it is off the floor, too near a wall or behind too narrow a gap");
            }
        }
        if (onFoot.stream().noneMatch(start -> start.contains(path.get(0)))) {
            throw entry.get("path")
                    .error("nobody can reach exhibit '" + id + "': its path is closed off from the arrivals");
        }
        noteWhoIsShutOut(id, path);
        return script;
    }
}
