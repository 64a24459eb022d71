package org.footfall.perception.tracker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.filter.DefaultMeasurementModel;
import org.apache.commons.math3.filter.DefaultProcessModel;
import org.apache.commons.math3.filter.KalmanFilter;
import org.junit.jupiter.api.Test;

class MotionTest {
    @Test
    void equalsTheKalmanFilterOfCommonsMath() {
        double[][] noise = {{0.5e-3 / 3, 0.5e-2 / 2}, {0.5e-2 / 2, 0.05}};
        KalmanFilter reference = new KalmanFilter(
                new DefaultProcessModel(
                        new double[][] {{1, 0.1}, {0, 1}},
                        new double[][] {{0}, {0}},
                        noise,
                        new double[] {2, 0},
                        new double[][] {{0.01, 0}, {0, 1}}),
                new DefaultMeasurementModel(new double[][] {{1, 0}}, new double[][] {{0.002}}));
        Motion motion = new Motion(2, 0, 0, 0, 0.01, 0, 1);
        Random random = new Random(1);
        for (int tick = 1; tick < 30; tick++) {
            double seen = 2 + 0.12 * tick + 0.04 * random.nextGaussian();
            reference.predict();
            reference.correct(new double[] {seen});
            motion = motion.predict().update(new Fix(tick, seen, 0, 0.0016, 1));
        }
        assertThat(new double[] {motion.x(), motion.vx()})
                .containsExactly(reference.getStateEstimation(), within(1e-10));
        assertThat(new double[] {motion.pp(), motion.pv()})
                .containsExactly(reference.getErrorCovariance()[0], within(1e-10));
    }

    @Test
    void smoothingFindsTheSpeedAtTheFirstSighting() {
        List<Fix> fixes = IntStream.range(0, 20)
                .mapToObj(tick -> new Fix(tick, 0.1 * tick, -0.05 * tick, 1e-4, 1))
                .toList();
        Motion first =
                Motion.smooth(Motion.firstSeen(fixes.get(0)), 0, 19, fixes).get(0);
        assertThat(new double[] {first.x(), first.vx(), first.vy()})
                .containsExactly(new double[] {0, 1, -0.5}, within(0.08));
        assertThat(first.vv()).isBetween(0.0, 0.1);
    }
}
