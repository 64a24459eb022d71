package org.footfall.site;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.locationtech.jts.algorithm.Orientation;

/** Reads the floor, the doors and the places of the exhibits from a scenario. */
public final class SiteReader {
    /** A door this near to the outline is moved onto it, since plans are drawn and typed with rounding. */
    private static final double SNAP = 0.05;

    public static final double MOST_EXTENT = 5000;

    private final Set<String> ids = new HashSet<>();

    private SiteReader() {}

    public static Site read(Setting scenario) {
        return new SiteReader().site(scenario);
    }

    private Site site(Setting scenario) {
        Setting floor = scenario.get("floor").allowKeys("outline", "obstacles");
        Figure outline = outline(floor.get("outline"));
        List<Obstacle> solids = new ArrayList<>();
        floor.get("obstacles").list().forEach(entry -> solids.add(Obstacle.read(obstacle(entry), entry)));
        List<Figure> obstacles = solids.stream().map(Obstacle::figure).toList();
        List<Door> doors = new ArrayList<>();
        for (Setting door : scenario.get("doors").list()) {
            door.allowKeys("id", "line");
            String id = id(door, "door-" + (doors.size() + 1));
            doors.add(new Door(id, onOutline(door.get("line"), id, outline)));
        }
        List<Exhibit> exhibits = new ArrayList<>();
        List<MovingExhibit> moving = new ArrayList<>();
        int number = 0;
        for (Setting exhibit : scenario.get("exhibits").list()) {
            String id = id(exhibit, "exhibit-" + ++number);
            if (Stream.of("at", "polygon", "path")
                            .filter(key -> exhibit.get(key).isGiven())
                            .count()
                    != 1) {
                throw exhibit.error("exhibit '" + id + "' needs exactly one of 'at', 'polygon' and 'path'");
            }
            if (exhibit.get("at").isGiven()) {
                exhibits.add(new Exhibit(id, Figure.point(Figures.point(exhibit.get("at")))));
            } else if (exhibit.get("polygon").isGiven()) {
                Figure figure = Figures.area(exhibit.get("polygon"));
                exhibits.add(new Exhibit(id, figure));
                solids.add(Obstacle.read(figure, exhibit));
            } else {
                moving.add(MovingExhibit.read(id, exhibit));
            }
        }
        Site site = new Site(outline, obstacles, solids, doors, exhibits, moving);
        if (site.floor().isEmpty()) {
            throw floor.get("obstacles").error("the obstacles cover the whole floor");
        }
        return site;
    }

    private static Figure outline(Setting setting) {
        Figure outline = Figures.area(setting);
        double extent = outline.geometry().getEnvelopeInternal().maxExtent();
        if (extent > MOST_EXTENT) {
            throw setting.error("the floor is " + Text.number(extent) + " m across, over the limit of "
                    + Text.number(MOST_EXTENT) + " m; lengths are in metres");
        }
        List<Point> corners = new ArrayList<>(outline.corners());
        if (!Orientation.isCCW(outline.geometry().getCoordinates())) {
            Collections.reverse(corners);
        }
        return new Figure(corners, true);
    }

    private static Figure obstacle(Setting obstacle) {
        obstacle.allowKeys("id", "polygon", "line", "height", "glass");
        if (obstacle.get("line").isGiven() == obstacle.get("polygon").isGiven()) {
            throw obstacle.error("an obstacle needs exactly one of 'polygon' and 'line'");
        }
        return obstacle.get("line").isGiven()
                ? Figures.line(obstacle.get("line"))
                : Figures.polygon(obstacle.get("polygon"));
    }

    private String id(Setting owner, String fallback) {
        String id = owner.get("id").text(fallback);
        if (id.isBlank() || !id.equals(id.strip()) || id.equals("none") || id.startsWith("#")) {
            throw owner.get("id")
                    .error(
                            "'" + id
                                    + "' cannot be an id: it must not be blank or 'none', start with '#', or start or end with a space");
        }
        if (!ids.add(id)) {
            throw owner.get("id").error("another door or exhibit is already called '" + id + "'");
        }
        return id;
    }

    private static Segment onOutline(Setting setting, String id, Figure outline) {
        List<Point> ends = Figures.line(setting).corners();
        if (ends.size() != 2) {
            throw setting.error("a door's line has two ends, [[x, y], [x, y]]");
        }
        Point a = ends.get(0);
        Point b = ends.get(1);
        for (Point end : ends) {
            double off = outline.nearest(end.x(), end.y()).distance(end);
            if (off > SNAP) {
                throw setting.error(Text.format("door '%s' is not on the outline: %s is %.2f m from it", id, end, off));
            }
        }
        Segment drawn = new Segment(a, b);
        Segment snapped = new Segment(outline.nearest(a.x(), a.y()), outline.nearest(b.x(), b.y()));
        double covered = 0;
        double direction = 0;
        // Several sides may lie along one door, where the outline has corners in a straight wall.
        for (Segment side : outline.sides()) {
            Segment part = new Segment(side.nearest(a.x(), a.y()), side.nearest(b.x(), b.y()));
            if (part.length() > SNAP
                    && drawn.distance(part.ax(), part.ay()) <= SNAP
                    && drawn.distance(part.bx(), part.by()) <= SNAP) {
                snapped = part.length() >= drawn.length() - 2 * SNAP ? part : snapped;
                covered += part.length();
                direction = (side.bx() - side.ax()) * (b.x() - a.x()) + (side.by() - side.ay()) * (b.y() - a.y());
            }
        }
        if (direction == 0 || covered < drawn.length() - 2 * SNAP) {
            throw setting.error("door '" + id + "' is not on the outline: it must run along one straight wall");
        }
        return direction > 0 ? snapped : new Segment(snapped.at(1), snapped.at(0));
    }
}
