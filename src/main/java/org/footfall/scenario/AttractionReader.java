package org.footfall.scenario;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.footfall.io.Bounds;
import org.footfall.io.Setting;
import org.footfall.math.Point;
import org.footfall.route.FreeSpace;
import org.footfall.route.Region;
import org.footfall.route.Routes;
import org.footfall.site.Exhibit;
import org.footfall.site.Figures;
import org.footfall.site.Site;

/** Reads what exhibits do, and checks that visitors can get to each. */
final class AttractionReader {
    static final List<String> KEYS = List.of("id", "at", "polygon", "path", "speed", "pause", "attraction", "dwell");

    private static final Bounds SECONDS = new Bounds(0, 86_400);
    private static final Bounds SPEED = new Bounds(0.05, 2);

    private final Site site;
    private final Routes routes;
    private final Collection<Region> starts;

    AttractionReader(Site site, Routes routes, Set<Region> starts) {
        this.site = site;
        this.routes = routes;
        this.starts =
                starts.isEmpty() ? routes.forRadius(PartyType.PERSON_RADIUS).regions() : starts;
    }

    List<Attraction> read(Setting exhibits) {
        Iterator<Exhibit> fixed = site.exhibits().iterator();
        List<Attraction> attractions = new ArrayList<>();
        for (Setting entry : exhibits.list()) {
            String id = entry.get("id").text("exhibit-" + (attractions.size() + 1));
            attractions.add(new Attraction(
                    id,
                    entry.get("path").isGiven() ? moving(entry, id) : fixed(entry, fixed.next()),
                    entry.get("attraction").number(Bounds.SHARE, 0.5),
                    entry.get("dwell").number(SECONDS, 30)));
        }
        return attractions;
    }

    private Attraction.Fixed fixed(Setting entry, Exhibit exhibit) {
        for (String key : List.of("speed", "pause")) {
            if (entry.get(key).isGiven()) {
                throw entry.get(key).error("'" + key + "' goes with 'path'");
            }
        }
        List<Point> places = ViewingPlaces.around(exhibit.figure(), site.walls(), starts);
        if (places.isEmpty()) {
            throw entry.error("nobody can reach exhibit '" + exhibit.id() + "' at "
                    + exhibit.figure().middle() + ": no place that visitors can walk to is near it and in sight of it");
        }
        return new Attraction.Fixed(exhibit.figure(), places);
    }

    private Attraction.Moving moving(Setting entry, String id) {
        List<Point> path = Figures.line(entry.get("path")).corners();
        FreeSpace space = routes.forRadius(Attraction.Moving.BODY.routeRadius());
        Optional<Region> region = space.regionAt(path.get(0));
        for (Point point : path) {
            if (region.isEmpty() || !region.get().contains(point)) {
                throw entry.get("path")
                        .error("exhibit '" + id + "' cannot get to " + point
                                + ": it is off the floor, too near a wall or behind too narrow a gap");
            }
        }
        if (starts.stream().noneMatch(start -> start.contains(path.get(0)))) {
            throw entry.get("path")
                    .error("nobody can reach exhibit '" + id + "': its path is closed off from the arrivals");
        }
        return new Attraction.Moving(
                path, entry.get("speed").number(SPEED, 0.5), entry.get("pause").number(SECONDS, 5));
    }
}
