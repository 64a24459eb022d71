package org.footfall.site;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.footfall.io.Json;
import org.footfall.io.Text;
import org.footfall.math.Point;

/** Writes a site in the keys of a scenario. It says where things are, and nothing of what they do. */
public final class SiteFile {
    private SiteFile() {}

    /** As plain maps and lists. */
    public static Map<String, Object> plain(Site site) {
        Stream<Map<String, Object>> fixed = site.exhibits().stream().map(SiteFile::exhibit);
        Stream<Map<String, Object>> moving = site.movingExhibits().stream()
                .map(exhibit -> Json.map(
                        "id", exhibit.id(), "path", corners(exhibit.path()), "body", Text.label(exhibit.kind())));
        return Json.map(
                "format", 1,
                "floor",
                        Json.map(
                                "outline",
                                corners(site.outline()),
                                "obstacles",
                                site.obstacles().stream()
                                        .map(SiteFile::obstacle)
                                        .toList()),
                "doors", site.doors().stream().map(SiteFile::door).toList(),
                "exhibits", Stream.concat(fixed, moving).toList());
    }

    public static Map<String, Object> door(Door door) {
        return Json.map("id", door.id(), "line", corners(door.figure()));
    }

    public static Map<String, Object> exhibit(Exhibit exhibit) {
        Figure figure = exhibit.figure();
        return figure.closed()
                ? Json.map("id", exhibit.id(), "polygon", corners(figure))
                : Json.map("id", exhibit.id(), "at", point(figure.corners().get(0)));
    }

    public static Map<String, Object> obstacle(Figure figure) {
        return Json.map(figure.closed() ? "polygon" : "line", corners(figure));
    }

    public static List<List<Double>> corners(Figure figure) {
        return figure.corners().stream().map(SiteFile::point).toList();
    }

    public static List<Double> point(Point at) {
        return List.of(rounded(at.x()), rounded(at.y()));
    }

    /** To the three decimals that files have. */
    public static double rounded(double value) {
        return Math.round(1000 * value) / 1000.0;
    }
}
