package org.footfall.tracking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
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
        Motion motion = Motion.firstSeen(2, 0, 0.01);
        Random random = new Random(1);
        for (int tick = 1; tick < 30; tick++) {
            double seen = 2 + 0.12 * tick + 0.04 * random.nextGaussian();
            reference.predict();
            reference.correct(new double[] {seen});
            motion = motion.predict().update(seen, 0, 0.002);
        }
        assertThat(new double[] {motion.x(), motion.vx()})
                .containsExactly(reference.getStateEstimation(), within(1e-10));
        assertThat(new double[] {motion.pp(), motion.pv()})
                .containsExactly(reference.getErrorCovariance()[0], within(1e-10));
    }

    @Test
    void smoothingFindsTheSpeedAtTheFirstSighting() {
        List<Motion> history = new ArrayList<>(List.of(Motion.firstSeen(0, 0, 1e-4)));
        IntStream.range(1, 20)
                .forEach(tick -> history.add(0, history.get(0).predict().update(0.1 * tick, -0.05 * tick, 1e-4)));
        Motion first = history.stream()
                .reduce((later, earlier) -> earlier.smooth(later))
                .orElseThrow();
        assertThat(new double[] {first.x(), first.vx(), first.vy()})
                .containsExactly(new double[] {0, 1, -0.5}, within(0.04));
        assertThat(first.vv()).isBetween(0.0, 0.1);
    }
}
