package org.footfall.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.junit.jupiter.api.Test;

class NormalsTest {
    private static final int COUNT = 3_000_000;

    @Test
    void theyAreNormalFarIntoTheTailsAndIndependent() {
        float[] drawn = new float[COUNT];
        Normals.fill(drawn, new RandomStream(1));
        double[] values = IntStream.range(0, COUNT).mapToDouble(k -> drawn[k]).toArray();
        for (double limit = -4.5; limit <= 4.5; limit += 0.25) {
            double under = limit;
            double share = new NormalDistribution().cumulativeProbability(limit);
            assertThat((double)
                            Arrays.stream(values).filter(value -> value < under).count())
                    .isCloseTo(share * COUNT, within(4 * Math.sqrt(COUNT * share * (1 - share))));
        }
        for (int lag = 1; lag <= 3; lag++) {
            assertThat(new PearsonsCorrelation()
                            .correlation(Arrays.copyOf(values, COUNT - lag), Arrays.copyOfRange(values, lag, COUNT)))
                    .isCloseTo(0, within(4 / Math.sqrt(COUNT)));
        }
    }
}
