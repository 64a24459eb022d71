package org.footfall.plan;

import java.util.ArrayList;
import java.util.List;
import org.footfall.io.Text;
import org.footfall.math.Point;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** What the user should know of an import. */
final class Notices {
    private static final int MOST_LISTED = 20;

    private final List<String> lines = new ArrayList<>();

    /** Names from a plan may hold anything, and a notice becomes one line of a comment. */
    void add(String notice) {
        lines.add(notice.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "?"));
    }

    /** Says nothing when there are no items. */
    void list(String heading, List<String> items) {
        if (!items.isEmpty()) {
            add(heading + ": " + some(items));
        }
    }

    void places(String heading, List<? extends Geometry> shapes) {
        list(heading, shapes.stream().map(Notices::place).toList());
    }

    static String place(Geometry shape) {
        Coordinate middle = shape.getEnvelopeInternal().centre();
        return new Point(middle.x, middle.y).toString();
    }

    static String some(List<String> items) {
        return items.size() <= MOST_LISTED
                ? String.join(", ", items)
                : String.join(", ", items.subList(0, MOST_LISTED)) + " and " + (items.size() - MOST_LISTED) + " more";
    }

    List<String> lines() {
        return List.copyOf(lines);
    }

    static String area(Geometry area) {
        return Text.significant(area.getArea(), 3) + " square metres at " + place(area);
    }
}
