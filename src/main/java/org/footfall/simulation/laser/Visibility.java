package org.footfall.simulation.laser;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.site.Scanner;
import org.footfall.site.ScannerModel;
import org.footfall.site.Site;
import org.footfall.truth.Body;

/** What one scanner's beams reach where the rig says that it stands, with no noise: in the empty room, or among some bodies. */
public final class Visibility {
    private final Scanner scanner;
    private final ScannerModel model;
    private final BeamCaster caster;
    private float[] ranges;

    public Visibility(Scanner scanner, Site site) {
        this.scanner = scanner;
        model = Objects.requireNonNull(scanner.model(), "a scanner's sight needs its model");
        caster = new BeamCaster(
                scanner,
                model,
                Arrays.stream(site.walls().stoppingBeamsAt(scanner.height()))
                        .mapToObj(site.walls()::get)
                        .toList(),
                0,
                new RandomStream(0));
        ranges = caster.cast(List.of(), 0);
    }

    /** Puts bodies on the floor in place of any earlier ones, and counts the beams that meet each. */
    public int[] among(List<Body> bodies) {
        ranges = caster.cast(bodies, 0);
        int[] beams = new int[bodies.size()];
        for (int beam = 0; beam < ranges.length; beam++) {
            if (caster.hit(beam) != BeamCaster.NO_BODY && ranges[beam] <= model.maxRange()) {
                beams[caster.hit(beam)]++;
            }
        }
        return beams;
    }

    /** The beam that points at a place, or -1. */
    int beamTo(Point place) {
        long beam = Math.round(caster.projection.beamAt(
                place.x() - scanner.at().x(), place.y() - scanner.at().y()));
        return beam >= 0 && beam < ranges.length ? (int) beam : -1;
    }

    /** How far a beam gets. */
    double depth(int beam) {
        return beam < 0 ? 0 : Math.min(ranges[beam], model.maxRange());
    }

    /** The polygon that its beams sweep. */
    public List<Point> fan() {
        return Stream.concat(
                        Stream.of(scanner.at()),
                        IntStream.range(0, ranges.length).mapToObj(beam -> {
                            double direction = scanner.direction(model.firstAngle() + beam * model.step());
                            return scanner.at()
                                    .plus(depth(beam) * FastMath.cos(direction), depth(beam) * FastMath.sin(direction));
                        }))
                .toList();
    }
}
