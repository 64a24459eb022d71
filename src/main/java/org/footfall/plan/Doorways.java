package org.footfall.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.io.Text;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Door;
import org.footfall.site.Figure;
import org.footfall.site.Site;
import org.footfall.site.route.FreeSpace;
import org.footfall.site.route.Region;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/** Puts doors on a site's outline, where a person can pass them, and all on to one part of the floor. */
final class Doorways {
    /** How far from the outline a door's line may be drawn, and how far an exit's area. */
    private static final double LINE_REACH = 0.5;

    private static final double AREA_REACH = 3;
    private static final double LEAST_WIDTH = 0.55;
    private static final double USUAL_WIDTH = 2;

    private final Site site;
    private final FreeSpace space;

    Doorways(Site site, FreeSpace space) {
        this.site = site;
        this.space = space;
    }

    /** The stretches of outline that some shapes mark. */
    List<Segment> marked(List<Geometry> shapes, Notices notices) {
        List<Segment> doors = new ArrayList<>();
        List<Geometry> far = new ArrayList<>();
        List<String> moved = new ArrayList<>();
        for (Geometry shape : shapes) {
            nearest(shape)
                    .ifPresentOrElse(
                            door -> {
                                join(door, doors);
                                if (distance(door, shape) > 0.05) {
                                    moved.add(Text.format("%.2f m to %s", distance(door, shape), door.at(0.5)));
                                }
                            },
                            () -> far.add(shape));
        }
        notices.list("Moved doors on to the outline", moved);
        notices.places("Skipped doors with no straight, free stretch of the outline near them, at", far);
        return doors;
    }

    private Optional<Segment> nearest(Geometry shape) {
        double reach = shape instanceof Polygon ? AREA_REACH : LINE_REACH;
        Envelope near = shape.getEnvelopeInternal();
        near.expandBy(reach);
        return site.outline().sides().stream()
                .filter(side -> near.intersects(new Envelope(side.ax(), side.bx(), side.ay(), side.by())))
                .map(side -> shadow(Shapes.figure(shape).corners(), side))
                .filter(door -> door.length() >= LEAST_WIDTH && distance(door, shape) <= reach)
                .sorted(Comparator.comparingLong((Segment door) -> Math.round(20 * distance(door, shape)))
                        .thenComparingDouble(door -> -door.length()))
                .filter(door -> region(door).isPresent())
                .findFirst();
    }

    private static Segment shadow(List<Point> corners, Segment side) {
        DoubleSummaryStatistics shares = corners.stream()
                .mapToDouble(at -> side.nearestShare(at.x(), at.y()))
                .summaryStatistics();
        return new Segment(side.at(shares.getMin()), side.at(shares.getMax()));
    }

    private static double distance(Segment door, Geometry shape) {
        return Figure.line(door).geometry().distance(shape);
    }

    /** The leaf, the swing and the threshold of one door each mark the same stretch. */
    private void join(Segment door, List<Segment> doors) {
        Segment side = site.outline().sides().stream()
                .min(Comparator.comparingDouble(
                        each -> each.distance(door.at(0.5).x(), door.at(0.5).y())))
                .orElseThrow();
        List<Segment> same = doors.stream()
                .filter(other -> other.distance(door) < 0.01
                        && side.distance(other.at(0.5).x(), other.at(0.5).y()) < 0.001)
                .toList();
        doors.removeAll(same);
        doors.add(shadow(
                Stream.concat(Stream.of(door), same.stream())
                        .flatMap(each -> Figure.line(each).corners().stream())
                        .toList(),
                side));
    }

    /** The part of the floor in front of a door that is not yet cut. */
    private Optional<Region> region(Segment line) {
        Door door = new Door("", line);
        int steps = (int) (line.length() / 0.1) + 1;
        return space.regions().stream()
                .filter(region -> {
                    double margin = FreeSpace.margin(region.radius());
                    return IntStream.rangeClosed(0, steps)
                            .mapToDouble(step -> (double) step / steps)
                            .filter(share -> Math.min(share, 1 - share) * line.length() >= margin)
                            .anyMatch(share -> region.contains(door.inside(share, margin + 0.01)));
                })
                .max(Comparator.comparingDouble(region -> region.geometry().getArea()));
    }

    /** Up to two places where doors would work: in the longest wall, and as far from that as can be. */
    List<Segment> suggested(Region region) {
        List<Segment> possible = site.outline().sides().stream()
                .filter(side -> side.length() >= 1)
                .sorted(Comparator.comparingDouble(Segment::length).reversed())
                .limit(50)
                .map(side -> {
                    double half = Math.min(0.5, USUAL_WIDTH / 2 / side.length());
                    return new Segment(side.at(0.5 - half), side.at(0.5 + half));
                })
                .filter(door -> region(door).filter(region::equals).isPresent())
                .toList();
        return Stream.concat(
                        possible.stream().limit(1),
                        possible.stream()
                                .skip(1)
                                .max(Comparator.comparingDouble(
                                        possible.isEmpty() ? Segment::length : possible.get(0)::distance))
                                .stream())
                .toList();
    }
}
