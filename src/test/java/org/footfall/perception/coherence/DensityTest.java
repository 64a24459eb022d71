package org.footfall.perception.coherence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DensityTest {
    private static double integral(DoubleUnaryOperator function, double from, double to) {
        int steps = 200_000;
        double width = (to - from) / steps;
        return width
                * IntStream.range(0, steps)
                        .mapToDouble(k -> function.applyAsDouble(from + (k + 0.5) * width))
                        .sum();
    }

    @ParameterizedTest
    @CsvSource({"0.711, 0.127", "0, 0.3", "3, 0.01"})
    void riceIntegratesToOne(double nu, double sigma) {
        assertThat(integral(new Density.Rice(nu, sigma)::at, 0, 6)).isCloseTo(1, within(1e-7));
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 7.75, 300})
    void linePickingIntegratesToOne(double side) {
        assertThat(integral(new Density.SquareLinePicking(side, 0.4)::at, 0, 2 * side))
                .isCloseTo(1, within(1e-7));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.06, 1.73, 18.9, 20.1, 900})
    void anglesAndTheirCosinesIntegrateToOne(double kappa) {
        for (Density law : List.of(new Density.Aligned(kappa), new Density.Abreast(kappa), new Density.InLine(kappa))) {
            assertThat(integral(law::at, 0, Math.PI)).isCloseTo(1, within(1e-9));
            double overCosines = IntStream.range(-5000, 5000)
                    .mapToDouble(k -> law.meanOver(k / 5000.0, (k + 1) / 5000.0) / 5000)
                    .sum();
            assertThat(overCosines).isCloseTo(1, within(1e-4));
        }
    }

    @Test
    void linePickingHasTheKnownMean() {
        Density unitSquare = new Density.SquareLinePicking(1, 0);
        double mean = (2 + Math.sqrt(2) + 5 * Math.log(1 + Math.sqrt(2))) / 15;
        assertThat(integral(r -> r * unitSquare.at(r), 0, 1.5)).isCloseTo(mean, within(1e-8));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 19.9, 20, 31, 5000})
    void besselEqualsItsIntegralForm(double x) {
        double scaled = integral(t -> Math.exp(x * (Math.cos(t) - 1)), 0, Math.PI) / Math.PI;
        assertThat(Bessel.logI0(x)).isCloseTo(x + Math.log(scaled), within(1e-10));
    }
}
