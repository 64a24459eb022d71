package org.footfall.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.footfall.io.Bounds;
import org.footfall.io.InputException;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** The points, lines and polygons of a plan, in metres, by what they are to become. */
final class Drawing {
    static final int MOST_CORNERS = 50_000;
    private static final Bounds COORDINATE = new Bounds(-1e15, 1e15);

    private final Path file;
    private final @Nullable Unit stated;
    private final Map<Role, List<Geometry>> shapes = new EnumMap<>(Role.class);
    private int corners;

    /** {@code stated} is the unit that the file names, if it names one. */
    Drawing(Path file, @Nullable Unit stated) {
        this.file = file;
        this.stated = stated;
    }

    void add(Role role, Geometry shape) {
        corners += shape.getNumPoints();
        if (corners > MOST_CORNERS) {
            throw tooDetailed(file);
        }
        for (Coordinate corner : shape.getCoordinates()) {
            if (!COORDINATE.holds(corner.x) || !COORDINATE.holds(corner.y)) {
                throw error("(" + corner.x + ", " + corner.y + ") is not a place on a floor");
            }
        }
        shapes.computeIfAbsent(role, any -> new ArrayList<>()).add(shape);
    }

    static InputException tooDetailed(Path file) {
        return new InputException(file, "more than the limit of " + MOST_CORNERS + " corners; leave out some detail");
    }

    List<Geometry> of(Role role) {
        return shapes.getOrDefault(role, List.of());
    }

    @Nullable
    Unit stated() {
        return stated;
    }

    InputException error(String cause) {
        return new InputException(file, cause);
    }

    @Override
    public String toString() {
        return file.toString();
    }
}
