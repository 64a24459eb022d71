package org.footfall.simulation.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The checks of {@link RandomPlansTest} on 1,000 plans. */
class RandomPlansIT {
    /** Plans with an obstacle close behind a door, a gap just too narrow for a vehicle, or a tight bend. */
    private static final long[] AWKWARD = {11_811, 11_826, 19_137, 19_359, 19_842, 20_312, 20_391, 29_550};

    static LongStream plans() {
        return LongStream.concat(LongStream.range(10_000, 11_000), LongStream.of(AWKWARD));
    }

    @ParameterizedTest
    @MethodSource("plans")
    void nobodyCrossesAWallOverlapsOrIsLeftBehind(long seed) {
        RandomPlansTest.check(seed);
    }

    /** Vehicles wedge in bends, something nearly gets between one and its pusher, and somebody slips into a pocket. */
    @ParameterizedTest
    @ValueSource(
            longs = {
                15_713, 56_053, 68_020, 69_384, 80_657, 81_607, 82_196, 113_281, 200_614, 300_264, 301_122, 311_238,
                331_044, 350_726, 370_752, 391_242
            })
    void aRareJamClears(long seed) {
        Crowd crowd = new Crowd(RandomPlan.of(seed), seed, pair -> {});
        while (crowd.tick() < 3000) {
            crowd.step();
        }
        assertThat(crowd.figures().left()).isPositive();
        assertThat(crowd.bodies()).isEmpty();
    }
}
