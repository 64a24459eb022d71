package org.footfall.perception.coherence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import java.util.stream.IntStream;
import org.footfall.math.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FitTest {
    @Test
    void findsTheRiceLawOfSampledDistances() {
        Random random = new Random(1);
        Histogram distances = new Histogram(0, 2, 40);
        IntStream.range(0, 100_000)
                .forEach(k ->
                        distances.add(Math.hypot(0.8 + 0.15 * random.nextGaussian(), 0.15 * random.nextGaussian())));
        assertThat(Fit.rice(distances).nu()).isCloseTo(0.8, within(0.004));
        assertThat(Fit.rice(distances).sigma()).isCloseTo(0.15, within(0.004));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 7, 60})
    void findsTheKappaOfSampledAngles(double kappa) {
        Random random = new Random(1);
        IndicatorHistograms.Angles angles = new IndicatorHistograms.Angles();
        random.doubles(600_000, 0, Math.PI)
                .map(Math::cos)
                .filter(cosine -> random.nextDouble() < Math.exp(kappa * (cosine - 1)))
                .forEach(angles::add);
        assertThat(Fit.kappa(angles, Density.Aligned::new)).isCloseTo(kappa, withinPercentage(4));
    }
}
