package org.footfall.site;

import static org.footfall.io.Values.listOf;
import static org.footfall.io.Values.number;
import static org.footfall.io.Values.pairOf;

import java.util.ArrayList;
import java.util.List;
import org.footfall.io.Bounds;
import org.footfall.io.Setting;
import org.footfall.io.ValueType;
import org.footfall.math.Point;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;

/** Points, lines and polygons as the values of keys. */
public final class Figures {
    public static final Bounds COORDINATE = new Bounds(-1e7, 1e7);

    public static final ValueType<Point> POINT =
            pairOf(number(COORDINATE, "m")).as("a point, `[x, y]` in m", Figures::point);
    public static final ValueType<Figure> LINE = listOf(POINT).as("a line, `[[x, y], …]` in m", Figures::line);

    /** A polygon that encloses one area. */
    public static final ValueType<Figure> AREA = listOf(POINT).as("a polygon, `[[x, y], …]` in m", Figures::area);

    /** A polygon that may have no width, or cross itself. */
    static final ValueType<Figure> POLYGON = AREA.as(AREA.words(), Figures::polygon);

    private Figures() {}

    private static Point point(Setting setting) {
        if (!setting.isList() || setting.list().size() != 2) {
            throw setting.error(setting.isGiven() ? "expected a point, [x, y]" : "this key is needed");
        }
        return new Point(
                setting.list().get(0).number(COORDINATE), setting.list().get(1).number(COORDINATE));
    }

    private static Figure line(Setting setting) {
        return new Figure(corners(setting, 2, false), false);
    }

    private static Figure polygon(Setting setting) {
        List<Point> corners = corners(setting, 2, true);
        return new Figure(corners, corners.size() > 2);
    }

    private static Figure area(Setting setting) {
        Figure figure = new Figure(corners(setting, 3, true), true);
        TopologyValidationError fault = new IsValidOp(figure.geometry()).getValidationError();
        if (fault != null) {
            throw setting.error("the polygon crosses or touches itself at "
                    + new Point(fault.getCoordinate().x, fault.getCoordinate().y));
        }
        return figure;
    }

    private static List<Point> corners(Setting setting, int least, boolean closed) {
        List<Point> corners = new ArrayList<>();
        for (Setting item : setting.list()) {
            Point corner = point(item);
            if (corners.isEmpty() || corner.distance(corners.get(corners.size() - 1)) > 0) {
                corners.add(corner);
            }
        }
        if (closed && corners.size() > 1 && corners.get(0).distance(corners.get(corners.size() - 1)) == 0) {
            corners.remove(corners.size() - 1);
        }
        if (corners.size() < least) {
            throw setting.error(
                    setting.isGiven()
                            ? "expected at least " + least + " different points, [[x, y], ...]"
                            : "this key is needed");
        }
        return corners;
    }
}
