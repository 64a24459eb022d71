package org.footfall.scenario;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.footfall.io.Key;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.math.Point;
import org.footfall.site.Exhibit;
import org.footfall.site.MovingExhibit;
import org.footfall.site.Site;
import org.footfall.site.SiteKeys;
import org.footfall.site.route.Region;
import org.footfall.site.route.Routes;
import org.footfall.track.Kind;
import org.footfall.track.Primitive;

/** Reads what exhibits do, and checks that visitors can get to each. */
final class AttractionReader {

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
            String id = entry.read(SiteKeys.EXHIBIT_ID, "exhibit-" + (attractions.size() + 1));
            boolean moves = entry.has(SiteKeys.PATH);
            for (Key<?> key : moves
                    ? List.of(SiteKeys.HEIGHT, SiteKeys.GLASS)
                    : List.of(ExhibitKeys.SPEED, ExhibitKeys.PAUSE, SiteKeys.BODY, ExhibitKeys.TOUR)) {
                if (entry.has(key)) {
                    throw entry.get(key)
                            .error("'" + key.name() + "' goes with " + (moves ? "'at' or 'polygon'" : "'path'"));
                }
            }
            attractions.add(new Attraction(
                    id,
                    moves ? moving(entry, id) : fixed(entry, fixed.next()),
                    entry.read(ExhibitKeys.ATTRACTION),
                    entry.read(ExhibitKeys.DWELL),
                    induces(entry, moves ? ExhibitKeys.INDUCES_WHEN_MOVING : ExhibitKeys.INDUCES),
                    entry.find(ExhibitKeys.BEHAVIOUR)));
        }
        return attractions;
    }

    private static Set<Primitive> induces(Setting entry, Key<List<Primitive>> key) {
        Set<Primitive> primitives = EnumSet.noneOf(Primitive.class);
        primitives.addAll(entry.read(key));
        entry.get(key).use(primitives.stream().map(Text::label).toList());
        return primitives;
    }

    private Attraction.Fixed fixed(Setting entry, Exhibit exhibit) {
        ViewingPlaces rows =
                ViewingPlaces.around(exhibit.figure(), entry.read(ExhibitKeys.DISTANCE), site.walls(), onFoot);
        List<Point> places =
                Stream.concat(rows.front().stream(), rows.back().stream()).toList();
        if (places.isEmpty()) {
            throw entry.error("nobody can reach exhibit '" + exhibit.id() + "' at "
                    + exhibit.figure().middle() + ": no place that visitors can walk to is near it and in sight of it");
        }
        noteWhoIsShutOut(exhibit.id(), places);
        return new Attraction.Fixed(
                exhibit.figure(),
                rows.front(),
                rows.back(),
                entry.read(ExhibitKeys.DISTANCE),
                Math.min(capacity(entry), places.size()));
    }

    /** No default is recorded, so that the capacity follows the viewing places of an exhibit that is moved. */
    private static int capacity(Setting entry) {
        return entry.has(ExhibitKeys.CAPACITY) ? entry.read(ExhibitKeys.CAPACITY) : Integer.MAX_VALUE;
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
                entry.read(ExhibitKeys.SPEED),
                entry.read(ExhibitKeys.PAUSE),
                entry.read(ExhibitKeys.DISTANCE_WHEN_MOVING),
                capacity(entry),
                entry.read(ExhibitKeys.TOUR, exhibit.kind() == Kind.PERSON),
                exhibit.kind() == Kind.PERSON ? null : Vehicle.ELECTRIC_WHEELCHAIR);
        Optional<Region> region = routes.forRadius(script.routeRadius()).regionAt(path.get(0));
        for (Point point : path) {
            if (region.isEmpty() || !region.get().contains(point)) {
                throw entry.get(SiteKeys.PATH)
                        .error("exhibit '" + id + "' cannot get to " + point
                                + ": it is off the floor, too near a wall or behind too narrow a gap");
            }
        }
        if (onFoot.stream().noneMatch(start -> start.contains(path.get(0)))) {
            throw entry.get(SiteKeys.PATH)
                    .error("nobody can reach exhibit '" + id + "': its path is closed off from the arrivals");
        }
        noteWhoIsShutOut(id, path);
        return script;
    }
}
