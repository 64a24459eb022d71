package org.footfall.plan;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.footfall.io.Bounds;
import org.footfall.io.Text;
import org.footfall.site.Figures;
import org.footfall.site.SiteReader;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;

/** Refuses a plan whose units make it absurd. */
final class Size {
    /** What can be simulated, and so what {@code --units} may lead to. */
    private static final Bounds POSSIBLE = new Bounds(1, SiteReader.MOST_EXTENT);

    /** What is believed on the file's word alone. */
    private static final Bounds LIKELY = new Bounds(3, 1000);

    /** A plan that is larger than this has some side that is no longer than {@link #DETAIL}. */
    private static final double LARGE = 200;

    private static final double DETAIL = 5;

    private Size() {}

    static void check(Drawing drawing, Choices choices) {
        Envelope box = extent(drawing);
        double across = Math.max(box.getWidth(), box.getHeight());
        if (across == 0) {
            throw drawing.error("it holds no floor and no walls");
        }
        if (choices.units() != null
                ? POSSIBLE.holds(across)
                : LIKELY.holds(across) && (across <= LARGE || hasDetail(drawing))) {
            checkPlaces(drawing);
            return;
        }
        Unit unit = choices.unit(drawing.stated());
        String source = choices.units() != null
                ? "--units says "
                : drawing.stated() != null ? "the file says " : "the file names no unit, and was taken to be in ";
        String advice = Stream.of(Unit.M, Unit.MM, Unit.CM, Unit.IN, Unit.FT)
                .filter(other ->
                        other == unit ? POSSIBLE.holds(across) : LIKELY.holds(across * other.metres() / unit.metres()))
                .map(other ->
                        "--units " + Text.label(other) + " gives " + describe(box, other.metres() / unit.metres()))
                .collect(Collectors.joining(", "));
        throw drawing.error(source + unit.plural() + ", which makes the plan " + describe(box, 1) + ". "
                + (advice.isEmpty()
                        ? "No unit mends that: look for stray shapes, or coordinates in degrees"
                        : "Say what it is drawn in: " + advice));
    }

    private static void checkPlaces(Drawing drawing) {
        for (Role role : Role.values()) {
            for (Coordinate at : Shapes.all(drawing.of(role)).getCoordinates()) {
                if (!Figures.COORDINATE.holds(at.x) || !Figures.COORDINATE.holds(at.y)) {
                    throw drawing.error(Text.format(
                            "a shape of the %s reaches (%.0f, %.0f), over the limit of %.0f km from the origin; delete it, or move the plan",
                            Text.label(role), at.x, at.y, Figures.COORDINATE.most() / 1000));
                }
            }
        }
    }

    /** Of the largest area on the floor's layers, so that a stray shape far from it does not count, or else of all lines. */
    private static Envelope extent(Drawing drawing) {
        Geometry floor = Shapes.all(drawing.of(Role.FLOOR));
        double lines = drawing.of(Role.FLOOR).stream()
                .filter(LineString.class::isInstance)
                .mapToDouble(Geometry::getLength)
                .sum();
        return Shapes.polygons(floor).stream()
                .findFirst()
                .filter(area -> area.getLength() > lines)
                .map(Geometry::getEnvelopeInternal)
                .orElseGet(() -> Shapes.edges(drawing.of(floor.isEmpty() ? Role.WALLS : Role.FLOOR))
                        .getEnvelopeInternal());
    }

    private static boolean hasDetail(Drawing drawing) {
        return Arrays.stream(Role.values())
                .flatMap(role -> drawing.of(role).stream())
                .flatMap(shape -> Stream.concat(
                        Stream.of(shape), shape instanceof Polygon area ? Shapes.holes(area).stream() : Stream.empty()))
                .flatMap(shape -> Shapes.figure(shape).sides().stream())
                .anyMatch(side -> side.length() > 0 && side.length() <= DETAIL);
    }

    static String describe(Envelope box, double factor) {
        return Text.significant(box.getWidth() * factor, 3) + " by " + Text.significant(box.getHeight() * factor, 3)
                + " m";
    }
}
