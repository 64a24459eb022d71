package org.footfall.simulation.crowd;

import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The checks of {@link RandomPlansTest} on 1,000 plans. */
class RandomPlansIT {
    static LongStream plans() {
        return LongStream.range(10_000, 11_000);
    }

    @ParameterizedTest
    @MethodSource("plans")
    void nobodyCrossesAWallOverlapsOrIsLeftBehind(long seed) {
        RandomPlansTest.check(seed);
    }
}
