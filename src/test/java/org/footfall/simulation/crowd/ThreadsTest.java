package org.footfall.simulation.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.scenario.Scenario;
import org.footfall.truth.Body;
import org.junit.jupiter.api.Test;

class ThreadsTest {
    @Test
    void aLargeCrowdWalksTheSameOnAnyNumberOfThreads() {
        Scenario square = Scenario.parse("""
            floor: {outline: [[0, 0], [80, 0], [80, 80], [0, 80]]}
            doors: [{id: west, line: [[0, 30], [0, 50]]}, {id: east, line: [[80, 30], [80, 50]]}]
            arrivals:
              - {area: [[2, 2], [78, 2], [78, 78], [2, 78]], count: 2400, to: [west, east], mix: {single: 1, pair: 1, cart: 2}}
            """);
        List<List<Body>> ends = Stream.of(1, 2, 3)
                .map(threads -> {
                    Crowd crowd = new Crowd(square, 1, pair -> {});
                    crowd.useThreads(threads);
                    IntStream.range(0, 60).forEach(tick -> crowd.step());
                    return crowd.bodies();
                })
                .toList();
        assertThat(ends.get(0)).hasSizeGreaterThan(3000).isEqualTo(ends.get(1)).isEqualTo(ends.get(2));
    }
}
