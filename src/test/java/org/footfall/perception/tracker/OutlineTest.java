package org.footfall.perception.tracker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.footfall.math.Point;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.AffineTransformation;

class OutlineTest {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    private static Outline outline(double[] state) {
        return new Outline(state[0], state[1], Math.cos(state[2]), Math.sin(state[2]), state[3], state[4], state[5]);
    }

    private static double[] randomState(Random random) {
        return new double[] {
            random.nextGaussian(),
            random.nextGaussian(),
            7 * random.nextDouble(),
            random.nextDouble(0.3, 0.6),
            random.nextDouble(0.2, 0.4),
            random.nextDouble(0.02, 0.19)
        };
    }

    @Test
    void distancesEqualThoseOfJts() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            double[] s = randomState(random);
            Geometry core = GEOMETRY.toGeometry(new Envelope(s[5] - s[3], s[3] - s[5], s[5] - s[4], s[4] - s[5]));
            Geometry shape = AffineTransformation.rotationInstance(s[2])
                    .translate(s[0], s[1])
                    .transform(core.buffer(s[5], 64));
            Coordinate at = new Coordinate(s[0] + 0.4 * random.nextGaussian(), s[1] + 0.4 * random.nextGaussian());
            Geometry point = GEOMETRY.createPoint(at);
            double expected = shape.getBoundary().distance(point) * (shape.contains(point) ? -1 : 1);
            assertThat(outline(s).distance(at.x, at.y)).isCloseTo(expected, within(1e-4));
        }
    }

    @Test
    void jacobiansEqualFiniteDifferences() {
        Random random = new Random(2);
        for (int trial = 0; trial < 200; trial++) {
            double[] state = randomState(random);
            Outline outline = outline(state);
            double dx = 0.5 * random.nextGaussian();
            double dy = 0.5 * random.nextGaussian();
            Point normal = outline.normal(dx, dy);
            double[] jacobian =
                    Equations.jacobianOfGap(outline, dx, dy, normal.x(), normal.y(), 0, new double[Belief.SIZE]);
            for (int k = 0; k < state.length; k++) {
                double[] moved = state.clone();
                moved[k] += 1e-7;
                double change = outline(moved).distance(state[0] + dx, state[1] + dy)
                        - outline.distance(state[0] + dx, state[1] + dy);
                assertThat(jacobian[k]).isCloseTo(change / 1e-7, within(1e-3));
            }
        }
    }
}
