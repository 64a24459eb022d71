package org.footfall.site;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.footfall.io.Key;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.locationtech.jts.algorithm.Orientation;

/** Reads the floor, the doors and the places of the exhibits from a scenario. */
public final class SiteReader {
    /** A door this near to the outline is moved onto it, since plans are drawn and typed with rounding. */
    static final double SNAP = 0.05;

    public static final double MOST_EXTENT = 5000;

    private final Set<String> ids = new HashSet<>();

    private SiteReader() {}

    public static Site read(Setting scenario) {
        return new SiteReader().site(scenario);
    }

    private Site site(Setting scenario) {
        Setting floor = scenario.read(SiteKeys.FLOOR);
        Figure outline = outline(floor);
        List<Obstacle> solids = new ArrayList<>();
        floor.get(SiteKeys.OBSTACLES).list().forEach(entry -> solids.add(Obstacle.read(obstacle(entry), entry)));
        List<Figure> obstacles = solids.stream().map(Obstacle::figure).toList();
        List<Door> doors = new ArrayList<>();
        for (Setting door : scenario.get(SiteKeys.DOORS).list()) {
            SiteKeys.DOOR.read(door);
            String id = id(door, SiteKeys.DOOR_ID, "door-" + (doors.size() + 1));
            doors.add(new Door(id, onOutline(door, id, outline)));
        }
        List<Exhibit> exhibits = new ArrayList<>();
        List<MovingExhibit> moving = new ArrayList<>();
        int number = 0;
        for (Setting exhibit : scenario.get(SiteKeys.EXHIBITS).list()) {
            String id = id(exhibit, SiteKeys.EXHIBIT_ID, "exhibit-" + ++number);
            if (Stream.of(SiteKeys.AT, SiteKeys.POLYGON, SiteKeys.PATH)
                            .filter(exhibit::has)
                            .count()
                    != 1) {
                throw exhibit.error("exhibit '" + id + "' needs exactly one of 'at', 'polygon' and 'path'");
            }
            if (exhibit.has(SiteKeys.AT)) {
                exhibits.add(new Exhibit(id, Figure.point(exhibit.read(SiteKeys.AT))));
            } else if (exhibit.has(SiteKeys.POLYGON)) {
                Figure figure = exhibit.read(SiteKeys.POLYGON);
                exhibits.add(new Exhibit(id, figure));
                solids.add(Obstacle.read(figure, exhibit));
            } else {
                moving.add(MovingExhibit.read(id, exhibit));
            }
        }
        Site site = new Site(outline, obstacles, solids, doors, exhibits, moving);
        if (site.floor().isEmpty()) {
            throw floor.get(SiteKeys.OBSTACLES).error("the obstacles cover the whole floor");
        }
        return site;
    }

    private static Figure outline(Setting floor) {
        Figure outline = floor.read(SiteKeys.OUTLINE);
        double extent = outline.geometry().getEnvelopeInternal().maxExtent();
        if (extent > MOST_EXTENT) {
            throw floor.get(SiteKeys.OUTLINE)
                    .error("the floor is " + Text.number(extent) + " m across, over the limit of "
                            + Text.number(MOST_EXTENT) + " m; lengths are in metres");
        }
        List<Point> corners = new ArrayList<>(outline.corners());
        if (!Orientation.isCCW(outline.geometry().getCoordinates())) {
            Collections.reverse(corners);
        }
        return new Figure(corners, true);
    }

    private static Figure obstacle(Setting obstacle) {
        SiteKeys.OBSTACLE.read(obstacle);
        if (obstacle.has(SiteKeys.OBSTACLE_LINE) == obstacle.has(SiteKeys.OBSTACLE_POLYGON)) {
            throw obstacle.error("an obstacle needs exactly one of 'polygon' and 'line'");
        }
        return obstacle.has(SiteKeys.OBSTACLE_LINE)
                ? obstacle.read(SiteKeys.OBSTACLE_LINE)
                : obstacle.read(SiteKeys.OBSTACLE_POLYGON);
    }

    private String id(Setting owner, Key<String> key, String fallback) {
        String id = owner.read(key, fallback);
        if (id.isBlank() || !id.equals(id.strip()) || id.equals("none") || id.startsWith("#")) {
            throw owner.get(key)
                    .error(
                            "'" + id
                                    + "' cannot be an id: it must not be blank or 'none', start with '#', or start or end with a space");
        }
        if (!ids.add(id)) {
            throw owner.get(key).error("another door or exhibit is already called '" + id + "'");
        }
        return id;
    }

    private static Segment onOutline(Setting door, String id, Figure outline) {
        Setting setting = door.get(SiteKeys.DOOR_LINE);
        List<Point> ends = door.read(SiteKeys.DOOR_LINE).corners();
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
