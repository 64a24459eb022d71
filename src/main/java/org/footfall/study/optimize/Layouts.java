package org.footfall.study.optimize;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.footfall.io.Change;
import org.footfall.io.InputException;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.math.Segment;
import org.footfall.scenario.Attraction;
import org.footfall.scenario.Scenario;
import org.footfall.site.Exhibit;
import org.footfall.site.Figure;
import org.footfall.site.Site;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.distance.DistanceOp;

/** The layouts that a brief allows: each exhibit at one of its {@link Places}, and clear of the rest. */
final class Layouts {
    /** The middles of all fixed exhibits, and the changes to the scenario that put them there. */
    record Layout(List<Point> places, List<Change> changes) {}

    /** An exhibit's index in the file, and the places that its middle may have. */
    private record Movable(int index, List<Point> places, Map<Point, Point> nearest) {}

    private final ScenarioEdits draft;
    private final Site site;
    private final Site bare;
    private final double clearance;
    private final Places allowed;

    /** By index among the fixed exhibits. */
    private final Map<Integer, Movable> movables = new TreeMap<>();

    private final double[] radii;
    private final List<Geometry> fixtures = new ArrayList<>();
    private final Accessibility accessible;

    Layouts(ScenarioEdits draft, Setting brief) {
        this.draft = draft;
        Scenario scenario = draft.with(List.of());
        site = scenario.site();
        bare = draft.with(List.of(ScenarioEdits.set("exhibits", null))).site();
        clearance = brief.read(OptimizationKeys.CLEARANCE);
        allowed = new Places(site, bare, clearance);
        accessible = Accessibility.of(site);
        radii = site.exhibits().stream()
                .mapToDouble(exhibit ->
                        exhibit.figure().geometry().getEnvelopeInternal().maxExtent() / 2)
                .toArray();
        Map<String, Exhibit> byId = site.exhibits().stream().collect(Collectors.toMap(Exhibit::id, exhibit -> exhibit));
        Map<Exhibit, Setting> zones = new LinkedHashMap<>();
        for (Setting entry : brief.get(OptimizationKeys.EXHIBITS).list()) {
            if (zones.put(
                            OptimizationKeys.MOVABLE
                                    .read(entry)
                                    .get(OptimizationKeys.ID)
                                    .oneOf("fixed exhibit", byId),
                            entry.get(OptimizationKeys.OWN_ZONE))
                    != null) {
                throw entry.error("this exhibit is listed twice");
            }
        }
        if (zones.isEmpty()) {
            site.exhibits().forEach(exhibit -> zones.put(exhibit, brief.get(OptimizationKeys.ZONE)));
        }
        if (zones.isEmpty()) {
            throw brief.get(OptimizationKeys.SCENARIO).error("the scenario has no fixed exhibit to move");
        }
        site.doors().forEach(door -> fixtures.add(door.figure().geometry()));
        site.movingExhibits().forEach(exhibit -> fixtures.add(exhibit.path().geometry()));
        site.exhibits().stream()
                .filter(exhibit -> !zones.containsKey(exhibit))
                .forEach(exhibit -> fixtures.add(exhibit.figure().geometry()));
        List<String> ids = scenario.attractions().stream().map(Attraction::id).toList();
        zones.forEach((exhibit, own) -> {
            Setting zone = own.isGiven() ? own : brief.get(OptimizationKeys.ZONE);
            List<Point> places = allowed.of(
                    exhibit.figure(),
                    (zone.isGiven() ? OptimizationKeys.ZONE.type().read(zone) : site.outline()).geometry());
            if (places.isEmpty()) {
                throw zone.error("exhibit '" + exhibit.id() + "' has no place in this zone "
                        + (allowed.isOnAWall(exhibit.figure())
                                ? "on a wall"
                                : Text.number(clearance) + " m clear of the walls"));
            }
            movables.put(
                    site.exhibits().indexOf(exhibit), new Movable(ids.indexOf(exhibit.id()), places, new HashMap<>()));
        });
    }

    Site bare() {
        return bare;
    }

    List<String> ids() {
        return site.exhibits().stream().map(Exhibit::id).toList();
    }

    List<Boolean> onAWall() {
        return site.exhibits().stream()
                .map(exhibit -> allowed.isOnAWall(exhibit.figure()))
                .toList();
    }

    List<Point> start() {
        return site.exhibits().stream()
                .map(exhibit -> exhibit.figure().middle())
                .toList();
    }

    private Movable movable(int exhibit) {
        return Objects.requireNonNull(movables.get(exhibit));
    }

    List<Integer> someMovable(int most, RandomStream dice) {
        List<Integer> all = new ArrayList<>(movables.keySet());
        dice.shuffle(all);
        return all.subList(0, Math.min(most, all.size()));
    }

    /** The diagonal of the room that an exhibit has. */
    double room(int exhibit) {
        return Math.max(
                1,
                new Figure(movable(exhibit).places, false)
                        .geometry()
                        .getEnvelopeInternal()
                        .getDiameter());
    }

    List<Point> random(RandomStream dice) {
        List<Point> wishes = new ArrayList<>(start());
        movables.forEach((exhibit, movable) -> wishes.set(exhibit, dice.pick(movable.places)));
        return wishes;
    }

    /** With some exhibits at about the allowed places nearest to their wishes, whatever else is there. */
    List<Point> snapped(List<Point> layout, List<Integer> exhibits, List<Point> wishes) {
        List<Point> places = new ArrayList<>(layout);
        for (int k = 0; k < exhibits.size(); k++) {
            Movable movable = movable(exhibits.get(k));
            places.set(
                    exhibits.get(k),
                    movable.nearest.computeIfAbsent(
                            new Point(
                                    Math.rint(4 * wishes.get(k).x()) / 4,
                                    Math.rint(4 * wishes.get(k).y()) / 4),
                            wish -> Collections.min(movable.places, Comparator.comparingDouble(wish::distance))));
        }
        return places;
    }

    /** Roughly by how many metres, in all, exhibits are too close to each other. */
    double squeeze(List<Point> layout) {
        double sum = 0;
        for (int one : movables.keySet()) {
            for (int other = 0; other < layout.size(); other++) {
                double lack =
                        clearance + radii[one] + radii[other] - layout.get(one).distance(layout.get(other));
                sum += other != one && lack > 0 && bare.walls().canSee(layout.get(one), layout.get(other)) ? lack : 0;
            }
        }
        return sum;
    }

    /** Each exhibit as near to its wish as is allowed; nothing if that spoils a route or the scenario. */
    Optional<Layout> nearest(List<Point> wishes) {
        List<Geometry> taken = new ArrayList<>(fixtures);
        List<Point> places = new ArrayList<>(wishes);
        Map<Integer, Exhibit> moved = new TreeMap<>();
        for (int exhibit : movables.keySet()) {
            Figure given = site.exhibits().get(exhibit).figure();
            Optional<Point> place = movable(exhibit).places.stream()
                    .sorted(Comparator.comparingDouble(wishes.get(exhibit)::distance))
                    .filter(each -> taken.stream()
                            .allMatch(other -> isClear(given.movedTo(each).geometry(), other)))
                    .findFirst();
            if (place.isEmpty()) {
                return Optional.empty();
            }
            Figure placed = given.movedTo(place.get());
            taken.add(placed.geometry());
            places.set(exhibit, place.get());
            moved.put(
                    movable(exhibit).index,
                    new Exhibit(site.exhibits().get(exhibit).id(), placed));
        }
        try {
            return Optional.of(new Layout(places, List.of(draft.moving(moved))))
                    .filter(layout ->
                            Accessibility.of(draft.with(layout.changes).site()).includes(accessible));
        } catch (InputException unusable) {
            return Optional.empty();
        }
    }

    /** A wall between two things makes up for distance. */
    private boolean isClear(Geometry one, Geometry other) {
        if (!one.isWithinDistance(other, clearance)) {
            return true;
        }
        Coordinate[] ends = DistanceOp.nearestPoints(one, other);
        Segment between = new Segment(ends[0].x, ends[0].y, ends[1].x, ends[1].y);
        return between.length() > 0 && !bare.walls().inSight(new Segment(between.at(0.01), between.at(0.99)));
    }
}
