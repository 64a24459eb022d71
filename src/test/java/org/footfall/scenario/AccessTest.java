package org.footfall.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.footfall.io.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessTest {
    private static final String TWO_ROOMS = """
            floor:
              outline: [[0, 0], [12, 0], [12, 8], [0, 8]]
              obstacles:
                - {polygon: [[2, 3], [3, 3], [3, 3.7], [2, 3.7]]}
                - {polygon: [[2, 4.3], [3, 4.3], [3, 5], [2, 5]]}
                - {polygon: [[6, 0], [6.2, 0], [6.2, 6], [6, 6]]}
                - {polygon: [[6, 6.7], [6.2, 6.7], [6.2, 8], [6, 8]]}
            doors:
              - {id: west, line: [[0, 3], [0, 5]]}
              - {id: east, line: [[12, 3], [12, 5]]}
              - {id: slit, line: [[3, 0], [3.6, 0]]}
            exhibits:
              - {id: vase, at: [10, 8]}
            arrivals:
              - {from: west, to: west, mix: {single: 1, manual_wheelchair: 1}}
            """;

    @Test
    void anExhibitThatWheelchairsCannotReachIsNotedWithThePlace() {
        assertThat(Scenario.parse(TWO_ROOMS).notices())
                .singleElement()
                .asString()
                .matches(
                        "there is no way to exhibit 'vase' for a manual wheelchair, which needs 0.81 m: the way is only 0.70 m wide at \\(6.[0-2]0, 6.35\\)");
        assertThat(Scenario.parse(TWO_ROOMS, "arrivals.0.mix={small_baby_cart: 1}")
                        .notices())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"east|only 0.70 m wide at (6.", "slit|only 0.60 m wide at (3.30, 0.00)"})
    void anExitThatTheyCannotReachIsRefusedWithThePlace(String door, String place) {
        assertThatThrownBy(() -> Scenario.parse(TWO_ROOMS, "arrivals.0.to=" + door))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no way to door '" + door + "' for a manual wheelchair")
                .hasMessageContaining(place);
    }
}
