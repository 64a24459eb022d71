package org.footfall.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.footfall.io.Json;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.route.FreeSpace;
import org.footfall.route.Region;
import org.footfall.scenario.Profile;
import org.footfall.scenario.ViewingPlaces;
import org.footfall.site.Figure;
import org.footfall.site.Site;
import org.footfall.site.SiteFile;
import org.footfall.site.SiteReader;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.linearref.LengthIndexedLine;

/** A plan's floor, doors, exhibits and crowds, less whatever would keep its scenario from running. */
final class Layout {
    /** Parties for each square metre of a crowd's area, since a plan does not say how many. */
    private static final double PARTIES_PER_AREA = 0.1;

    record Crowd(Polygon area, int parties) {}

    final Figure outline;
    final List<Figure> obstacles = new ArrayList<>();
    final List<Figure> exhibits = new ArrayList<>();
    final List<Segment> doors = new ArrayList<>();
    final List<Crowd> crowds = new ArrayList<>();

    /** For a plan without doors. */
    final List<Segment> suggestedDoors;

    Layout(Drawing drawing, Notices notices) {
        Floor floor = Floor.of(drawing, notices);
        outline = Shapes.figure(floor.outline());
        floor.obstacles().forEach(obstacle -> obstacles.add(Shapes.figure(obstacle)));
        exhibits.addAll(exhibits(Shapes.tidy(drawing.of(Role.EXHIBITS))));
        Site site = SiteReader.read(Yaml.parse(drawing + PlanImport.AS_A_SCENARIO, Json.line(ScenarioText.site(this))));
        FreeSpace space = new FreeSpace(site, Profile.ADULT_RADIUS);
        Doorways doorways = new Doorways(site, space);
        Map<Segment, Region> opensOn = new LinkedHashMap<>();
        doorways.marked(Shapes.tidy(drawing.of(Role.DOORS)), notices)
                .forEach(door -> doorways.region(door).ifPresent(region -> opensOn.put(door, region)));
        Region main = (opensOn.isEmpty() ? space.regions() : opensOn.values())
                .stream()
                        .max(Comparator.comparingDouble(
                                region -> region.geometry().getArea()))
                        .orElseThrow(() -> drawing.error(
                                "no part of the floor is wide enough for a person; check the units and the layers"));
        opensOn.keySet().stream().filter(door -> main.equals(opensOn.get(door))).forEach(doors::add);
        notices.list(
                "Skipped doors from which nobody can walk to the others, at",
                opensOn.keySet().stream()
                        .filter(door -> !doors.contains(door))
                        .map(door -> door.at(0.5).toString())
                        .toList());
        notices.list(
                "Nobody can walk to these parts of the floor",
                space.regions().stream()
                        .filter(region -> !region.equals(main))
                        .map(Region::geometry)
                        .filter(part -> part.getArea() >= 2)
                        .map(Notices::area)
                        .toList());
        suggestedDoors = doors.isEmpty() ? doorways.suggested(main) : List.of();
        dropHiddenExhibits(site, main, notices);
        addCrowds(Shapes.tidy(drawing.of(Role.CROWDS)), space, main, notices);
    }

    /** Shapes that overlap are one exhibit. A line by itself, such as a picture on a wall, stands for its middle. */
    private static List<Figure> exhibits(List<Geometry> shapes) {
        List<Polygon> solids = Shapes.union(shapes).stream().map(Shapes::filled).toList();
        STRtree index = new STRtree();
        solids.forEach(solid -> index.insert(solid.getEnvelopeInternal(), solid));
        return Stream.concat(solids.stream(), shapes.stream().filter(shape -> !(shape instanceof Polygon)))
                .filter(shape -> {
                    List<?> near = index.query(shape.getEnvelopeInternal());
                    return near.stream()
                            .map(Polygon.class::cast)
                            .noneMatch(solid -> shape instanceof Polygon
                                    ? solid.getArea() > shape.getArea() && solid.covers(shape)
                                    : solid.intersects(shape));
                })
                .map(shape -> shape instanceof LineString
                        ? Shapes.FACTORY.createPoint(new LengthIndexedLine(shape).extractPoint(shape.getLength() / 2))
                        : shape)
                .map(Shapes::figure)
                .map(figure -> figure.closed() ? figure : Figure.point(rounded(figure.middle())))
                .sorted(Comparator.comparingDouble(
                                (Figure figure) -> figure.middle().x())
                        .thenComparingDouble(figure -> figure.middle().y()))
                .toList();
    }

    private static Point rounded(Point at) {
        return new Point(SiteFile.point(at).get(0), SiteFile.point(at).get(1));
    }

    private void dropHiddenExhibits(Site site, Region main, Notices notices) {
        List<Figure> hidden = exhibits.stream()
                .filter(exhibit -> !ViewingPlaces.exist(exhibit, site.walls(), main))
                .toList();
        exhibits.removeAll(new HashSet<>(hidden));
        hidden.stream().filter(Figure::closed).forEach(obstacles::add);
        notices.places(
                "Skipped exhibits that nobody can walk up to (solid ones stay as obstacles), at",
                hidden.stream().map(Figure::geometry).toList());
    }

    private void addCrowds(List<Geometry> shapes, FreeSpace space, Region main, Notices notices) {
        List<Geometry> unusable = new ArrayList<>();
        for (Geometry shape : shapes) {
            Predicate<Geometry> strays = area -> space.regions().stream()
                    .anyMatch(other -> !other.equals(main) && other.geometry().intersects(area));
            Stream.concat(
                            Shapes.polygons(shape).stream(),
                            Shapes.union(List.of(shape.intersection(main.geometry()))).stream()
                                    .map(Shapes::filled))
                    .filter(strays.negate())
                    .map(area -> new Crowd(area, (int) Math.round(PARTIES_PER_AREA
                            * area.intersection(main.geometry()).getArea())))
                    .filter(crowd -> crowd.parties() > 0)
                    .findFirst()
                    .ifPresentOrElse(crowds::add, () -> unusable.add(shape));
        }
        notices.places("Skipped crowds with under 5 square metres of open floor, at", unusable);
        if (!crowds.isEmpty()) {
            notices.add("A plan does not say how many people are in a crowd, so each has a party for every "
                    + Text.number(1 / PARTIES_PER_AREA) + " square metres");
        }
    }
}
