package org.footfall.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.locationtech.jts.geom.Coordinate;

/** The corners of a DXF entity, in its own coordinates. Curves are cut into chords. */
final class DxfCurves {

    private static final int LEAST_CHORDS = 8;
    private static final int MOST_CHORDS = 256;

    private final double tolerance;
    private final IntConsumer meter;
    private final List<Coordinate> corners = new ArrayList<>();

    private DxfCurves(double tolerance, IntConsumer meter) {
        this.tolerance = tolerance;
        this.meter = meter;
    }

    /**
     * None if the entity is of no kind that is read. A closed shape ends where it began.
     *
     * @param tolerance how far a chord may lie from its arc
     * @param meter is told of corners before they are made
     */
    static List<Coordinate> corners(DxfRecord entity, double tolerance, IntConsumer meter) {
        DxfCurves curves = new DxfCurves(tolerance, meter);
        curves.trace(entity);
        return curves.corners;
    }

    private void trace(DxfRecord entity) {
        Coordinate radius = new Coordinate(entity.number(40, 0), 0);
        switch (entity.type) {
            case "POINT" -> add(entity.point(0));
            case "LINE" -> IntStream.of(0, 1).mapToObj(entity::point).forEach(this::add);
            case "SOLID" ->
                IntStream.of(0, 1, Double.isNaN(entity.number(13, Double.NaN)) ? 2 : 3, 2, 0)
                        .mapToObj(entity::point)
                        .forEach(this::add);
            case "LWPOLYLINE", "POLYLINE" -> polyline(entity);
            case "CIRCLE" -> sweep(entity.point(0), radius, 1, 0, Plane.TURN);
            case "ARC" ->
                sweep(
                        entity.point(0),
                        radius,
                        1,
                        Math.toRadians(entity.number(50, 0)),
                        Math.toRadians(entity.number(51, 360)));
            case "ELLIPSE" ->
                sweep(
                        entity.point(0),
                        entity.point(1),
                        entity.number(40, 1) * Math.signum(entity.number(230, 1)),
                        entity.number(41, 0),
                        entity.number(42, Plane.TURN));
            case "SPLINE" -> new DxfSpline(entity, tolerance, this::add).trace();
            default -> {}
        }
    }

    private void add(Coordinate corner) {
        meter.accept(1);
        corners.add(corner);
    }

    private void polyline(DxfRecord entity) {
        // Flags 16 and 64 make it a mesh, which has no outline.
        List<DxfRecord.Vertex> vertices = entity.hasFlag(16 | 64) ? List.of() : entity.vertices();
        meter.accept(entity.parts.size());
        for (int k = 0; k < vertices.size(); k++) {
            add(vertices.get(k).at());
            if (k + 1 < vertices.size() || entity.hasFlag(1)) {
                bulge(
                        vertices.get(k).at(),
                        vertices.get((k + 1) % vertices.size()).at(),
                        vertices.get(k).bulge());
            }
        }
        if (entity.hasFlag(1) && !corners.isEmpty()) {
            add(corners.get(0));
        }
    }

    private void bulge(Coordinate from, Coordinate to, double bulge) {
        if (Math.abs(bulge) > 1e-9) {
            double offset = (1 / bulge - bulge) / 4;
            Coordinate centre = new Coordinate(
                    (from.x + to.x) / 2 - offset * (to.y - from.y), (from.y + to.y) / 2 + offset * (to.x - from.x));
            between(centre, new Coordinate(from.x - centre.x, from.y - centre.y), 1, 0, 4 * FastMath.atan(bulge));
        }
    }

    /** Anticlockwise from one angle to the other, and all the way round if they are the same. */
    private void sweep(Coordinate centre, Coordinate axis, double ratio, double from, double to) {
        double angle = to - from - Plane.TURN * Math.floor((to - from) / Plane.TURN);
        boolean whole = angle < 1e-5 || angle > Plane.TURN - 1e-5;
        add(at(centre, axis, ratio, from));
        between(centre, axis, ratio, from, whole ? Plane.TURN : angle);
        add(at(centre, axis, ratio, whole ? from : to));
    }

    private void between(Coordinate centre, Coordinate axis, double ratio, double from, double angle) {
        double step = Plane.clamp(
                Math.sqrt(8 * tolerance / Plane.length(axis.x, axis.y)),
                Plane.TURN / MOST_CHORDS,
                Plane.TURN / LEAST_CHORDS);
        int chords = (int) Math.min(MOST_CHORDS, Math.ceil(Math.abs(angle) / step));
        for (int k = 1; k < chords; k++) {
            add(at(centre, axis, ratio, from + angle * k / chords));
        }
    }

    private static Coordinate at(Coordinate centre, Coordinate axis, double ratio, double angle) {
        double along = FastMath.cos(angle);
        double across = ratio * FastMath.sin(angle);
        return new Coordinate(centre.x + along * axis.x - across * axis.y, centre.y + along * axis.y + across * axis.x);
    }
}
