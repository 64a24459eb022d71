package org.footfall.analysis.visits;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.footfall.math.Point;
import org.footfall.scenario.Vehicle;
import org.footfall.site.Door;
import org.footfall.site.Figure;
import org.footfall.site.Site;
import org.footfall.site.Walls;
import org.footfall.site.route.FreeSpace;
import org.footfall.site.route.Region;
import org.locationtech.jts.geom.Geometry;

/** What somebody in the widest wheelchair can get to, and see from their seat, coming in by any door that they fit through. */
public final class Wheelchair {
    private static final double EYE_LEVEL = 1.15;
    private static final double WITHIN_REACH = 2.2;
    private static final double[] DISTANCES = {0.9, 0.5, 1.5, WITHIN_REACH, 3, 4.5, 7, 10, 15};
    private static final double STEP = 0.15;

    public record Access(boolean reaches, boolean sees) {}

    private final Site site;
    private final List<Region> regions;

    public Wheelchair(Site site) {
        this.site = site;
        FreeSpace space = new FreeSpace(site, Vehicle.ELECTRIC_WHEELCHAIR.routeRadius());
        regions = site.doors().isEmpty()
                ? space.regions()
                : site.doors().stream()
                        .flatMap(door -> space.regionAt(door).stream())
                        .distinct()
                        .toList();
    }

    /** By fixed exhibit. */
    public static Map<String, Access> survey(Site site) {
        Map<String, Access> all = new LinkedHashMap<>();
        if (!site.exhibits().isEmpty()) {
            Wheelchair chair = new Wheelchair(site);
            site.exhibits().forEach(exhibit -> all.put(exhibit.id(), chair.to(exhibit.figure())));
        }
        return all;
    }

    public List<Geometry> areas() {
        return regions.stream().map(Region::geometry).toList();
    }

    private boolean canBeAt(Point place) {
        return regions.stream().anyMatch(region -> region.contains(place));
    }

    /** Whether it can go from one door to another. */
    public boolean joins(Door one, Door other) {
        return regions.stream()
                .anyMatch(region ->
                        region.gate(one).isPresent() && region.gate(other).isPresent());
    }

    public Access to(Figure exhibit) {
        return new Access(
                Arrays.stream(DISTANCES)
                        .anyMatch(distance -> distance <= WITHIN_REACH && hasView(exhibit, distance, Walls.EYE_LEVEL)),
                Arrays.stream(DISTANCES).anyMatch(distance -> hasView(exhibit, distance, EYE_LEVEL)));
    }

    private boolean hasView(Figure exhibit, double distance, double eyeLevel) {
        return exhibit.ring(distance, STEP)
                .anyMatch(place ->
                        canBeAt(place) && site.walls().canSee(place, exhibit.nearest(place.x(), place.y()), eyeLevel));
    }
}
