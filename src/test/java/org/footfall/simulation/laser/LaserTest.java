package org.footfall.simulation.laser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.footfall.io.Yaml;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.scan.Scan;
import org.footfall.site.Mounting;
import org.footfall.site.Noise;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;
import org.footfall.site.ScannerModel;
import org.footfall.site.Site;
import org.footfall.site.SiteReader;
import org.footfall.track.Kind;
import org.footfall.truth.Appearance;
import org.footfall.truth.Body;
import org.footfall.truth.Shape;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.util.AffineTransformation;

class LaserTest {
    private static final Site ROOM = SiteReader.read(Yaml.parse("site", """
            floor: {outline: [[0, 0], [10, 0], [10, 8], [0, 8]], obstacles: [{polygon: [[4, 6], [5, 6], [5, 7]]}]}
            doors: [{line: [[10, 6], [10, 7]]}]"""));

    private static Scanner scanner(ScannerModel model, double x, double y, double heading, boolean upsideDown) {
        return new Scanner("s", model, new Point(x, y), heading, 0.87, upsideDown, null, null);
    }

    private static Body person(int id, double x, double y) {
        return new Body(id, Kind.PERSON, new Shape.Ellipse(0.15, 0.25), Appearance.PLAIN, x, y, 0, 0, 0, 0, 0);
    }

    /** The reference: a body's outline as many straight sides, where it is after some seconds. */
    private static List<LineSegment> outline(Body body, double seconds) {
        List<double[]> corners = new ArrayList<>();
        if (body.shape() instanceof Shape.Ellipse ellipse) {
            IntStream.range(0, 1000)
                    .forEach(k -> corners.add(new double[] {
                        ellipse.halfDepth() * Math.cos(k * Math.PI / 500),
                        ellipse.halfWidth() * Math.sin(k * Math.PI / 500)
                    }));
        } else if (body.shape() instanceof Shape.Box box) {
            double l = box.halfLength();
            double w = box.halfWidth();
            double c = box.bevel();
            Collections.addAll(corners, new double[][] {
                {l, w - c}, {l - c, w}, {c - l, w}, {-l, w - c}, {-l, c - w}, {c - l, -w}, {l - c, -w}, {l, c - w}
            });
        }
        AffineTransformation place = AffineTransformation.rotationInstance(body.heading() + body.turnRate() * seconds)
                .translate(body.x() + body.vx() * seconds, body.y() + body.vy() * seconds);
        List<Coordinate> ring = corners.stream()
                .map(c -> place.transform(new Coordinate(c[0], c[1]), new Coordinate()))
                .toList();
        return IntStream.range(0, ring.size())
                .mapToObj(k -> new LineSegment(ring.get(k), ring.get((k + 1) % ring.size())))
                .toList();
    }

    @Property(tries = 25, seed = "1")
    void equalsABruteForceCaster(@ForAll long seed) {
        Random random = new Random(seed);
        ScannerModel model =
                new ScannerModel("m", random.nextBoolean() ? 360 : 271, Math.toRadians(1), 10, 0, 30, Noise.NONE);
        Scanner scanner = scanner(
                model,
                random.nextDouble(1, 9),
                random.nextDouble(1, 5),
                random.nextDouble(-7, 7),
                random.nextBoolean());
        List<LineSegment> sides = new ArrayList<>();
        ROOM.walls().solid().forEach(wall -> sides.add(new LineSegment(wall.ax(), wall.ay(), wall.bx(), wall.by())));
        List<Body> bodies = new ArrayList<>();
        while (bodies.size() < 10) {
            Shape shape = random.nextBoolean() ? new Shape.Ellipse(0.15, 0.25) : new Shape.Box(0.5, 0.3, 0.1);
            Body body = new Body(
                    1,
                    Kind.PERSON,
                    shape,
                    Appearance.PLAIN,
                    random.nextDouble(10),
                    random.nextDouble(8),
                    1,
                    -0.5,
                    random.nextDouble(7),
                    2,
                    0);
            if (scanner.at().distance(body.x(), body.y()) > shape.reach() + 0.1) {
                bodies.add(body);
                sides.addAll(outline(body, 0.05));
            }
        }
        float[] ranges =
                new BeamCaster(scanner, model, ROOM.walls().solid(), 0, new RandomStream(1)).cast(bodies, 0.05);
        for (int beam = 0; beam < ranges.length; beam++) {
            double angle = scanner.heading()
                    + (scanner.upsideDown() ? -1 : 1) * Math.toRadians(beam - (ranges.length - 1) / 2.0);
            Point end = scanner.at().plus(50 * Math.cos(angle), 50 * Math.sin(angle));
            LineSegment ray = new LineSegment(scanner.at().x(), scanner.at().y(), end.x(), end.y());
            double expected = sides.stream()
                    .map(ray::intersection)
                    .filter(Objects::nonNull)
                    .mapToDouble(ray.p0::distance)
                    .min()
                    .orElse(Double.POSITIVE_INFINITY);
            assertThat((double) ranges[beam]).isCloseTo(expected, within(3e-4));
        }
    }

    @Test
    void aBodyHidesTheOneBehindIt() {
        ScannerModel exact = new ScannerModel("m", 181, Math.toRadians(1), 10, 0.1, 30, Noise.NONE);
        BitSet seen = new BitSet();
        Scan scan = new SimulatedScanner(new Rig(List.of(scanner(exact, 1, 2, 0, false)), Mounting.EXACT), 0, ROOM, 1)
                .scan(0, List.of(person(1, 6, 2), person(2, 3, 2)), 0, seen)
                .orElseThrow();
        assertThat(scan.ranges()[90]).isEqualTo(1.85f);
        assertThat(seen.stream()).containsExactly(1);
    }

    /** With no range error, each beam ends where the noiseless scanner's does, or is labelled as on nothing. */
    @Property(tries = 20, seed = "1")
    void aLabelledBeamEndsOnWhatItNames(@ForAll long seed) {
        Random random = new Random(seed);
        List<Body> bodies = IntStream.rangeClosed(1, 12)
                .mapToObj(id -> person(id, random.nextDouble(2, 9), random.nextDouble(1, 5)))
                .toList();
        ScannerModel model = new ScannerModel(
                "m", 361, Math.toRadians(0.5), 10, 0.8, 7, new Noise(0, 0, 0, 0, 0, 0.02, 0.1, 0.7, 0));
        Rig rig = new Rig(List.of(scanner(model, 1, 2, 0, random.nextBoolean())), new Mounting(0.05, 0.05, 0));
        SimulatedScanner scanner = new SimulatedScanner(rig, 0, ROOM, seed);
        float[] exact =
                new BeamCaster(scanner.mounted(), model, ROOM.walls().solid(), 0, new RandomStream(1)).cast(bodies, 0);
        for (int sweep = 0; sweep < 3; sweep++) {
            BitSet seen = new BitSet();
            Scan scan = scanner.scan(0, bodies, 0, seen).orElseThrow();
            int[] labels = scanner.labels(scan, bodies);
            assertThat(labels).contains(Labels.MIXED, Labels.NOTHING);
            for (int beam = 0; beam < labels.length; beam++) {
                assertThat(labels[beam] == Labels.NOTHING).isEqualTo(!scan.isValid(beam));
                assertThat(labels[beam] == Labels.MIXED)
                        .isEqualTo(scan.isValid(beam) && scan.ranges()[beam] != exact[beam]);
                if (labels[beam] > 0) {
                    Body body = bodies.get(labels[beam] - 1);
                    double direction = scanner.mounted().direction(scan.angle(beam));
                    Point end = scanner.mounted()
                            .at()
                            .plus(exact[beam] * Math.cos(direction), exact[beam] * Math.sin(direction));
                    assertThat(end.distance(body.x(), body.y())).isLessThan(0.3);
                }
            }
            assertThat(seen.stream().map(index -> index + 1).toArray())
                    .isEqualTo(IntStream.of(labels)
                            .filter(label -> label > 0)
                            .distinct()
                            .sorted()
                            .toArray());
        }
    }

    @Test
    void noiseAndDropoutsHaveTheirStatedSize() {
        ScannerModel noisy = new ScannerModel(
                "m", 181, Math.toRadians(0.001), 10, 0.1, 30, new Noise(0.02, 0, 0, 0, 0, 0.05, 0, 0, 0));
        SimulatedScanner scanner =
                new SimulatedScanner(new Rig(List.of(scanner(noisy, 1, 2, 0, false)), Mounting.EXACT), 0, ROOM, 1);
        SummaryStatistics valid = new SummaryStatistics();
        for (int sweep = 0; sweep < 500; sweep++) {
            Scan scan = scanner.scan(0, List.of(), 0, new BitSet()).orElseThrow();
            IntStream.range(0, 181).filter(scan::isValid).forEach(beam -> valid.addValue(scan.ranges()[beam]));
        }
        assertThat(valid.getMean()).isCloseTo(9, within(0.001));
        assertThat(valid.getStandardDeviation()).isCloseTo(0.02, withinPercentage(2));
        assertThat(1 - valid.getN() / (500.0 * 181)).isCloseTo(0.05, withinPercentage(5));
    }
}
