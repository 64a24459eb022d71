package org.footfall.simulation.laser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.footfall.math.RandomStream;
import org.junit.jupiter.api.Test;

class BernoulliSamplerTest {
    @Test
    void eachChanceStrikesAsOftenAsItSaysWhateverCameBefore() {
        double[] chances = {0.01, 0, 0.3, 0.3, 2, 0.05};
        int rounds = 200_000;
        int[] strikes = new int[chances.length];
        int both = 0;
        BernoulliSampler sampler = new BernoulliSampler(new RandomStream(1));
        for (int round = 0; round < rounds; round++) {
            boolean before = false;
            for (int k = 0; k < chances.length; k++) {
                boolean strikesNow = sampler.strikes(chances[k]);
                strikes[k] += strikesNow ? 1 : 0;
                both += k == 3 && before && strikesNow ? 1 : 0;
                before = strikesNow;
            }
        }
        for (int k = 0; k < chances.length; k++) {
            double chance = Math.min(1, chances[k]);
            assertThat((double) strikes[k] / rounds)
                    .isCloseTo(chance, within(4 * Math.sqrt(chance * (1 - chance) / rounds)));
        }
        assertThat((double) both / rounds).isCloseTo(0.09, within(0.003));
    }
}
