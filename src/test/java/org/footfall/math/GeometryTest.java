package org.footfall.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.LineSegment;

class GeometryTest {
    @Test
    void theQuickBearingIsNearAtan2() {
        for (double angle = -3.14; angle < 3.14; angle += 0.001) {
            assertThat(Plane.bearing(3 * Math.cos(angle), 3 * Math.sin(angle))).isCloseTo(angle, within(2e-5));
        }
    }

    @Property(tries = 200, seed = "1")
    void theCellListFindsWhatAFullSearchFinds(@ForAll long seed) {
        Random random = new Random(seed);
        double size = Math.pow(10, random.nextDouble(-1, 4));
        double[] x = random.doubles(random.nextInt(80), 0, size).toArray();
        double[] y = random.doubles(x.length, -size / 10, 0).toArray();
        CellList cells = new CellList(0.5);
        cells.rebuild(x, y, x.length);
        Point at = new Point(random.nextDouble(-size, 2 * size), random.nextDouble(-size / 5, size / 5));
        double radius = random.nextDouble(size);
        assertThat(IntStream.range(0, cells.near(at.x(), at.y(), radius))
                        .map(cells::found)
                        .sorted()
                        .toArray())
                .isEqualTo(IntStream.range(0, x.length)
                        .filter(i -> at.distance(x[i], y[i]) <= radius)
                        .toArray());
    }

    @Property(tries = 500, seed = "1")
    void distancesBetweenSegmentsEqualThoseOfJts(@ForAll long seed) {
        double[] v = new Random(seed).doubles(8, -2, 2).toArray();
        Segment one = new Segment(v[0], v[1], v[2], v[3]);
        Segment other = new Segment(v[4], v[5], v[6], v[7]);
        double expected = new LineSegment(v[0], v[1], v[2], v[3]).distance(new LineSegment(v[4], v[5], v[6], v[7]));
        assertThat(one.distance(other)).isCloseTo(expected, within(1e-12));
        if (expected > 0) {
            assertThat(one.linkTo(other).length()).isCloseTo(expected, within(1e-12));
        }
    }

    @Property(tries = 2000, seed = "1")
    void theQuickSineIsNearTheTrueOne(@ForAll long seed) {
        double angle = new RandomStream(seed).between(-1000, 1000);
        assertThat(Plane.sin(angle)).isCloseTo(Math.sin(angle), within(2e-11));
        assertThat(Plane.cos(angle)).isCloseTo(Math.cos(angle), within(2e-11));
    }
}
