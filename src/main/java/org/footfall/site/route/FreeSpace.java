package org.footfall.site.route;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.footfall.math.Point;
import org.footfall.site.Door;
import org.footfall.site.Site;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;

/** The places that the centre of a disc can take: the floor shrunk by its radius, in connected {@link Region}s. */
public final class FreeSpace {
    /** A corner's arc is cut into chords, which come this share of the arc's radius near to the corner. */
    private static final double CHORD = 0.91;

    private static final BufferParameters ARCS = new BufferParameters(3);

    private final List<Region> regions = new ArrayList<>();

    public FreeSpace(Site site, double radius) {
        double margin = margin(radius);
        Geometry free = BufferOp.bufferOp(site.floor(), -margin, ARCS);
        // Obstacles of no width take no area from the floor, so each needs its own margin.
        List<Geometry> thin = site.obstacles().stream()
                .filter(obstacle -> !obstacle.closed() || !obstacle.geometry().isValid())
                .map(obstacle -> obstacle.closed() ? obstacle.geometry().getBoundary() : obstacle.geometry())
                .toList();
        if (!thin.isEmpty()) {
            free = free.difference(BufferOp.bufferOp(free.getFactory().buildGeometry(thin), margin, ARCS));
        }
        for (int i = 0; i < free.getNumGeometries(); i++) {
            if (free.getGeometryN(i) instanceof Polygon polygon && !polygon.isEmpty()) {
                regions.add(new Region(polygon, site.walls(), radius));
            }
        }
    }

    /** How far the regions for a radius stay from a straight wall. */
    public static double margin(double radius) {
        return radius / CHORD;
    }

    public List<Region> regions() {
        return Collections.unmodifiableList(regions);
    }

    /** The region that a door opens on to, if it is wide enough. */
    public Optional<Region> regionAt(Door door) {
        return regions.stream().filter(region -> region.gate(door).isPresent()).findFirst();
    }

    public Optional<Region> regionAt(Point point) {
        return regions.stream().filter(region -> region.contains(point)).findFirst();
    }
}
