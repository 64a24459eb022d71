package org.footfall.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.io.Json;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.scenario.Profile;
import org.footfall.scenario.ViewingPlaces;
import org.footfall.site.Figure;
import org.footfall.site.Site;
import org.footfall.site.SiteFile;
import org.footfall.site.SiteReader;
import org.footfall.site.route.FreeSpace;
import org.footfall.site.route.Region;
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
        Ground bare = ground(drawing);
        Doorways doorways = new Doorways(bare.site(), bare.space());
        List<Segment> marked = doorways.marked(Shapes.tidy(drawing.of(Role.DOORS)), notices);
        doors.addAll(marked);
        Ground ground = withWorkingDoors(drawing, bare);
        notices.list(
                "Skipped doors that are blocked, or from which nobody can walk to the others, at",
                marked.stream()
                        .filter(door -> !doors.contains(door))
                        .map(door -> door.at(0.5).toString())
                        .toList());
        notices.list(
                "Nobody can walk to these parts of the floor",
                ground.otherParts()
                        .filter(part -> part.getArea() >= 2)
                        .map(Notices::area)
                        .toList());
        suggestedDoors = doors.isEmpty() ? doorways.suggested(bare.main()) : List.of();
        dropHiddenExhibits(ground, notices);
        addCrowds(Shapes.tidy(drawing.of(Role.CROWDS)), ground, notices);
    }

    /** The site as its scenario will have it. The main region is the largest that a door opens on to, or else the largest. */
    private record Ground(Site site, FreeSpace space, Region main) {
        Stream<Geometry> otherParts() {
            return space.regions().stream()
                    .filter(region -> !region.equals(main))
                    .map(Region::geometry);
        }
    }

    private Ground ground(Drawing drawing) {
        Site site = SiteReader.read(Yaml.parse(drawing + PlanImport.AS_A_SCENARIO, Json.line(ScenarioText.site(this))));
        FreeSpace space = new FreeSpace(site, Profile.ADULT_RADIUS);
        List<Region> entered = site.doors().stream()
                .flatMap(door -> space.regionAt(door).stream())
                .toList();
        Region main = (entered.isEmpty() ? space.regions() : entered)
                .stream()
                        .max(Comparator.comparingDouble(
                                region -> region.geometry().getArea()))
                        .orElseThrow(() -> drawing.error(
                                "no part of the floor is wide enough for a person; check the units and the layers"));
        return new Ground(site, space, main);
    }

    /** A door that is dropped becomes wall, so the others are tried again. */
    private Ground withWorkingDoors(Drawing drawing, Ground bare) {
        while (!doors.isEmpty()) {
            Ground ground = ground(drawing);
            List<Segment> working = IntStream.range(0, doors.size())
                    .filter(k -> ground.space()
                            .regionAt(ground.site().doors().get(k))
                            .equals(Optional.of(ground.main())))
                    .mapToObj(doors::get)
                    .toList();
            if (!doors.retainAll(working)) {
                return ground;
            }
        }
        return bare;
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
        return new Point(SiteFile.rounded(at.x()), SiteFile.rounded(at.y()));
    }

    private void dropHiddenExhibits(Ground ground, Notices notices) {
        List<Figure> hidden = exhibits.stream()
                .filter(exhibit -> !ViewingPlaces.exist(exhibit, ground.site().walls(), ground.main()))
                .toList();
        exhibits.removeAll(new HashSet<>(hidden));
        hidden.stream().filter(Figure::closed).forEach(obstacles::add);
        notices.places(
                "Skipped exhibits that nobody can walk up to (solid ones stay as obstacles), at",
                hidden.stream().map(Figure::geometry).toList());
    }

    private void addCrowds(List<Geometry> shapes, Ground ground, Notices notices) {
        Geometry main = ground.main().geometry();
        List<Geometry> unusable = new ArrayList<>();
        for (Geometry shape : shapes) {
            Stream.concat(
                            Shapes.polygons(shape).stream(),
                            Shapes.union(List.of(shape.intersection(main))).stream()
                                    .map(Shapes::filled))
                    .filter(area -> ground.otherParts().noneMatch(area::intersects))
                    .map(area -> new Crowd(area, (int) Math.round(
                            PARTIES_PER_AREA * area.intersection(main).getArea())))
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
