package org.footfall.simulation.laser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.footfall.Prerequisites;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.recording.Recording;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.footfall.site.SiteReader;
import org.footfall.track.Kind;
import org.footfall.truth.Appearance;
import org.footfall.truth.Body;
import org.footfall.truth.Shape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealismTest {
    /** Near walls in one direction and far ones in another, as in the recordings. */
    private static final String ROOM = "floor: {outline: [[0, 0], [6, 0], [6, 4.5], [0, 4.5]], obstacles: [%s]}";

    private static List<Scan> simulate(String scanner, String obstacles, int sweeps, List<Body> bodies) {
        Site site = SiteReader.read(Yaml.parse("site", ROOM.formatted(obstacles)));
        Rig rig = Rig.read(Yaml.parse(
                "rig", "{errors: {position: 0, heading: 0}, scanners: [{at: [0.8, 1.2], " + scanner + "}]}"));
        SimulatedScanner laser = new SimulatedScanner(rig, 0, site, 1);
        return IntStream.range(0, sweeps)
                .mapToObj(sweep -> laser.scan(0, bodies, 0, new BitSet()))
                .flatMap(Optional::stream)
                .toList();
    }

    /**
     * The one routine for real and simulated scans: over the beams on smooth, still surfaces within a band of ranges, the
     * median deviation in time, and the median correlation with the next beam.
     */
    private static double[] noise(List<Scan> scans, double near, double far) {
        DescriptiveStatistics deviations = new DescriptiveStatistics();
        DescriptiveStatistics correlations = new DescriptiveStatistics();
        for (int index = 0; index < scans.get(0).ranges().length - 1; index++) {
            int beam = index;
            List<Scan> valid = scans.stream()
                    .filter(scan -> scan.isValid(beam) && scan.isValid(beam + 1))
                    .toList();
            if (valid.size() < scans.size() / 2) {
                continue;
            }
            double[] own =
                    valid.stream().mapToDouble(scan -> scan.ranges()[beam]).toArray();
            double[] next =
                    valid.stream().mapToDouble(scan -> scan.ranges()[beam + 1]).toArray();
            DescriptiveStatistics ranges = new DescriptiveStatistics(own);
            boolean smooth = Math.abs(ranges.getMean() - new DescriptiveStatistics(next).getMean()) < 0.05
                    && ranges.getMax() - ranges.getMin() < 0.15;
            if (smooth && ranges.getMean() >= near && ranges.getMean() < far) {
                deviations.addValue(ranges.getStandardDeviation());
                correlations.addValue(new PearsonsCorrelation().correlation(own, next));
            }
        }
        return new double[] {deviations.getPercentile(50), correlations.getPercentile(50)};
    }

    /** The first channel of each CoLa-B telegram of a capture. */
    private static List<Scan> telegrams(Path capture) throws IOException {
        byte[] bytes = Files.readAllBytes(capture);
        return Pattern.compile("DIST1")
                .matcher(new String(bytes, StandardCharsets.ISO_8859_1))
                .results()
                .map(name -> {
                    ByteBuffer channel = ByteBuffer.wrap(bytes).position(name.end() + 14);
                    float[] ranges = new float[channel.getShort()];
                    IntStream.range(0, ranges.length)
                            .forEach(beam -> ranges[beam] = Short.toUnsignedInt(channel.getShort()) / 1000f);
                    return new Scan(0, 0, 0, 0, 0.01, 0.1f, 80, ranges);
                })
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "urg-04lx, scans/ros2/hall-03, 0.2, 1",
        "urg-04lx, scans/ros2/hall-03, 3, 4",
        "lms111, devices/cola/20210302_lms111.scans.colab.bin, 0.5, 2",
        "lms511, devices/cola/20210301_lms511.scans.colab.bin, 0.5, 3"
    })
    void noiseMatchesARealScanner(String model, String file, double near, double far) throws IOException {
        List<Scan> real = new ArrayList<>();
        if (file.endsWith(".bin")) {
            real.addAll(telegrams(Prerequisites.data(file)));
        } else {
            new Recording(Prerequisites.data(file), null).play(real::add);
        }
        double[] measured = noise(real, near, far);
        double[] simulated = noise(simulate("heading: 70, model: " + model, "", 200, List.of()), near, far);
        System.out.println(Text.format(
                "Noise of %s at %s to %s m: sigma %.1f mm (real %.1f), correlation %.2f (real %.2f)",
                model, near, far, 1000 * simulated[0], 1000 * measured[0], simulated[1], measured[1]));
        assertThat(simulated[0]).isCloseTo(measured[0], withinPercentage(30));
        assertThat(simulated[1]).isCloseTo(measured[1], within(0.15));
    }

    private static double ahead(List<Scan> scans) {
        return new DescriptiveStatistics(scans.stream()
                        .filter(scan -> scan.isValid(540))
                        .mapToDouble(scan -> scan.ranges()[540])
                        .toArray())
                .getPercentile(50);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"id: wall|2.2", "glass: true|5.2", "height: 0.6|5.2", "height: 1.2|2.2"})
    void glassAndLowThingsLetBeamsPass(String property, double range) {
        assertThat(ahead(simulate("model: utm-30lx", "{line: [[3, 0], [3, 3]], " + property + "}", 30, List.of())))
                .isCloseTo(range, within(0.04));
    }

    private static Body person(double height, double vy, boolean dark) {
        return new Body(
                1,
                Kind.PERSON,
                new Shape.Ellipse(0.15, 0.23),
                new Appearance(height, dark, 0, 0),
                3,
                1.2,
                0,
                vy,
                Math.PI / 2,
                0,
                Math.PI / 2);
    }

    /** How many separate things stand before the far wall, in most sweeps. */
    private static double things(String scanner, Body body) {
        return new DescriptiveStatistics(simulate(scanner, "", 30, List.of(body)).stream()
                        .mapToDouble(scan -> IntStream.range(480, 600)
                                .filter(beam -> scan.ranges()[beam] < 2.6 && !(scan.ranges()[beam - 1] < 2.6))
                                .count())
                        .toArray())
                .getPercentile(50);
    }

    @Test
    void whatABeamMeetsDependsOnItsHeight() {
        assertThat(things("model: utm-30lx, height: 0.2", person(1.7, 1.3, false)))
                .as("legs in mid stride")
                .isEqualTo(2);
        assertThat(things("model: utm-30lx, height: 1.25", person(1.7, 1.3, false)))
                .as("a chest")
                .isEqualTo(1);
        assertThat(things("model: utm-30lx, height: 0.87", person(0.8, 1.3, false)))
                .as("a small child")
                .isZero();
    }

    @Test
    void aCartIsPartlySeeThrough() {
        Body cart = new Body(
                1, Kind.CART, new Shape.Box(0.4, 0.3, 0), new Appearance(1, false, 0, 0.4), 3, 1.2, 0, 0, 0, 0, 0);
        List<Scan> scans = simulate(
                "model: {beams: 3, step: 0.1, rate: 10, max_range: 30, noise: {mixed_pixels: 0}}",
                "",
                3000,
                List.of(cart));
        DoubleUnaryOperator shareAt = range -> scans.stream()
                        .filter(scan -> Math.abs(scan.ranges()[1] - range) < 0.1)
                        .count()
                / 3000.0;
        assertThat(DoubleStream.of(1.8, 2.6, 5.2).map(shareAt).toArray())
                .containsExactly(new double[] {0.6, 0.24, 0.16}, within(0.03));
    }

    @Test
    void darkClothesLoseBeamsAndEdgesMixThem() {
        Function<Boolean, List<Scan>> scans =
                dark -> simulate("model: utm-30lx, height: 1.25", "", 1000, List.of(person(1.7, 0, dark)));
        Function<Boolean, Long> lost = dark -> scans.apply(dark).stream()
                .mapToLong(scan -> IntStream.range(530, 550)
                        .filter(beam -> !scan.isValid(beam))
                        .count())
                .sum();
        assertThat(lost.apply(true)).isGreaterThan(3 * lost.apply(false));
        long mixed = scans.apply(false).stream()
                .mapToLong(scan -> IntStream.range(500, 580)
                        .filter(beam -> scan.ranges()[beam] > 2.4 && scan.ranges()[beam] < 5.1)
                        .count())
                .sum();
        assertThat(mixed / 2000.0).isCloseTo(0.2, within(0.05));
    }

    @Test
    void aSlowSweepMeetsAWalkerLater() {
        Scan scan = simulate(
                        "height: 1.25, model: {beams: 360, step: 1, rate: 5, max_range: 30}",
                        "",
                        1,
                        List.of(person(1.7, 2, false)))
                .get(0);
        double bearing = IntStream.range(160, 200)
                .filter(beam -> scan.ranges()[beam] < 2.4)
                .mapToDouble(scan::angle)
                .average()
                .orElseThrow();
        assertThat(2.2 * Math.tan(bearing)).isCloseTo(2 * 0.1, within(0.04));
    }
}
