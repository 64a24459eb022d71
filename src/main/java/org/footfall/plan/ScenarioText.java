package org.footfall.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.footfall.io.Json;
import org.footfall.io.YamlEdit;
import org.footfall.math.Segment;
import org.footfall.site.Door;
import org.footfall.site.Exhibit;
import org.footfall.site.SiteFile;

/** Writes a layout as a scenario for a person to edit: what they will change comes first, and the long floor last. */
final class ScenarioText {
    private static final int PER_MINUTE = 6;

    private ScenarioText() {}

    static String of(String name, Layout layout, List<String> notices) {
        Map<String, Object> site = site(layout);
        StringBuilder text = new StringBuilder();
        notices.forEach(notice -> text.append("# ").append(notice).append(".\n"));
        text.append(yaml(Json.map("format", 1, "name", name, "duration", 600)));
        if (layout.doors.isEmpty()) {
            text.append(
                    "# Add doors here, each along one straight wall of the outline. For the suggested ones, remove each '# ' below.\n");
            yaml(Json.map("doors", doors(layout.suggestedDoors)))
                    .lines()
                    .forEach(line -> text.append("# ").append(line).append('\n'));
        } else {
            text.append(yaml(Json.map("doors", doors(layout.doors))));
        }
        List<Map<String, Object>> arrivals = new ArrayList<>();
        doors(layout.doors).forEach(door -> arrivals.add(Json.map("from", door.get("id"), "per_minute", PER_MINUTE)));
        layout.crowds.forEach(crowd -> arrivals.add(
                Json.map("area", SiteFile.corners(Shapes.figure(crowd.area())), "count", crowd.parties())));
        return text
                + yaml(Json.map(
                        "arrivals",
                        arrivals.isEmpty() ? null : arrivals,
                        "exhibits",
                        site.get("exhibits"),
                        "floor",
                        site.get("floor")));
    }

    static Map<String, Object> site(Layout layout) {
        List<Map<String, Object>> exhibits = IntStream.range(0, layout.exhibits.size())
                .mapToObj(k -> SiteFile.exhibit(new Exhibit("exhibit-" + (k + 1), layout.exhibits.get(k))))
                .toList();
        return Json.map(
                "doors",
                doors(layout.doors),
                "exhibits",
                exhibits.isEmpty() ? null : exhibits,
                "floor",
                Json.map(
                        "outline",
                        SiteFile.corners(layout.outline),
                        "obstacles",
                        layout.obstacles.isEmpty()
                                ? null
                                : layout.obstacles.stream()
                                        .map(SiteFile::obstacle)
                                        .toList()));
    }

    private static List<Map<String, Object>> doors(List<Segment> lines) {
        return IntStream.range(0, lines.size())
                .mapToObj(k -> SiteFile.door(new Door("door-" + (k + 1), lines.get(k))))
                .toList();
    }

    private static String yaml(Map<String, Object> plain) {
        return YamlEdit.merge("", plain);
    }
}
