package org.footfall.simulation.laser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.footfall.simulation.laser.RangeNoise.simulate;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.footfall.Prerequisites;
import org.footfall.scan.Scan;
import org.footfall.track.Kind;
import org.footfall.truth.Appearance;
import org.footfall.truth.Body;
import org.footfall.truth.Shape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RealismTest {
    @ParameterizedTest
    @MethodSource("org.footfall.simulation.laser.RangeNoise#bands")
    void noiseMatchesARealScanner(RangeNoise.Band band) {
        RangeNoise noise = RangeNoise.compare(band, Prerequisites.data(""));
        assertThat(noise.simulated().sigma()).isCloseTo(noise.real().sigma(), withinPercentage(30));
        assertThat(noise.simulated().correlation()).isCloseTo(noise.real().correlation(), within(0.15));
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
