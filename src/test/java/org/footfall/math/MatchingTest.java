package org.footfall.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MatchingTest {
    @Test
    void givesUpTheBestSinglePairForABetterTotal() {
        Matching matching = new Matching(3, 2);
        matching.offer(0, 0, 10);
        matching.offer(0, 1, 9);
        matching.offer(1, 0, 8);
        assertThat(matching.solve()).containsExactly(1, 0, Matching.NONE);
    }

    @Property(tries = 400, seed = "1")
    void equalsExhaustiveSearch(@ForAll long seed) {
        Random random = new Random(seed);
        double[][] gain = new double[1 + random.nextInt(6)][1 + random.nextInt(6)];
        Matching matching = new Matching(gain.length, gain[0].length);
        for (int row = 0; row < gain.length; row++) {
            for (int column = 0; column < gain[0].length; column++) {
                if (random.nextDouble() < 0.6) {
                    gain[row][column] = seed % 2 == 0 ? 1 + random.nextInt(3) : random.nextDouble();
                    matching.offer(row, column, gain[row][column]);
                }
            }
        }
        int[] columns = matching.solve();
        assertThat(Arrays.stream(columns).filter(column -> column >= 0).boxed()).doesNotHaveDuplicates();
        double total = IntStream.range(0, columns.length)
                .filter(row -> columns[row] >= 0)
                .mapToDouble(row -> gain[row][columns[row]])
                .sum();
        assertThat(total).isCloseTo(best(gain, 0, 0), within(1e-9));
    }

    private static double best(double[][] gain, int row, int used) {
        if (row == gain.length) {
            return 0;
        }
        double best = best(gain, row + 1, used);
        for (int column = 0; column < gain[row].length; column++) {
            if ((used >> column & 1) == 0) {
                best = Math.max(best, gain[row][column] + best(gain, row + 1, used | 1 << column));
            }
        }
        return best;
    }
}
