package org.footfall.simulation.crowd;

import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The checks of {@link RandomPlansTest} on 1,000 plans. */
class RandomPlansIT {
    /** Plans with an obstacle close behind a door, a gap just too narrow for a vehicle, or a tight bend. */
    private static final long[] AWKWARD = {11_811, 11_826, 15_713, 19_137, 19_359, 19_842, 20_312, 20_391, 29_550};

    static LongStream plans() {
        return LongStream.concat(LongStream.range(10_000, 11_000), LongStream.of(AWKWARD));
    }

    @ParameterizedTest
    @MethodSource("plans")
    void nobodyCrossesAWallOverlapsOrIsLeftBehind(long seed) {
        RandomPlansTest.check(seed);
    }
}
