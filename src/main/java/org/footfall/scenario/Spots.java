package org.footfall.scenario;

import java.util.ArrayList;
import java.util.List;
import org.footfall.math.Point;
import org.footfall.site.Figure;
import org.footfall.site.route.FreeSpace;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Starting places on a hexagonal lattice, which packs an area more densely than random draws can. */
final class Spots {
    private static final double ROW_HEIGHT = Math.sqrt(0.75);

    private Spots() {}

    /** The widest lattice with at least {@code count} free points, or the one at the least spacing. */
    static Arrival.Present spread(Figure area, FreeSpace space, int count, double leastSpacing) {
        List<Geometry> parts = space.regions().stream()
                .map(region -> OverlayNGRobust.overlay(region.geometry(), area.geometry(), OverlayNG.INTERSECTION)
                        .buffer(0))
                .filter(part -> !part.isEmpty())
                .toList();
        double free = parts.stream().mapToDouble(Geometry::getArea).sum();
        double spacing = Math.sqrt(free / ROW_HEIGHT / Math.max(1, count));
        while (true) {
            List<Point> spots = new ArrayList<>();
            for (Geometry part : parts) {
                addLattice(part, Math.max(spacing, leastSpacing), spots);
            }
            if (spots.size() >= count || spacing <= leastSpacing) {
                return new Arrival.Present(spots, Math.max(0, spacing - leastSpacing) / 2, count);
            }
            spacing *= 0.97;
        }
    }

    private static void addLattice(Geometry part, double spacing, List<Point> spots) {
        IndexedPointInAreaLocator inside = new IndexedPointInAreaLocator(part);
        Envelope box = part.getEnvelopeInternal();
        int rows = (int) (box.getHeight() / 2 / (spacing * ROW_HEIGHT));
        int columns = (int) (box.getWidth() / 2 / spacing) + 1;
        Coordinate middle = box.centre();
        for (int row = -rows; row <= rows; row++) {
            for (int column = -columns; column <= columns; column++) {
                Point spot = new Point(
                        middle.x + (column + 0.5 * (row & 1)) * spacing, middle.y + row * spacing * ROW_HEIGHT);
                if (inside.locate(new Coordinate(spot.x(), spot.y())) == Location.INTERIOR) {
                    spots.add(spot);
                }
            }
        }
    }
}
