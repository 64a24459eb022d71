package org.footfall.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SortedRowsTest {
    /** Keys rise with the row, give or take a disorder. */
    @ParameterizedTest
    @CsvSource({"0, 1", "1, 1", "1000, 50", "65536, 9", "131072, 1", "200001, 3", "1200000, 1000000"})
    void equalsAStableSortInMemory(int size, int disorder) {
        Random random = new Random(size);
        long[] keys = IntStream.range(0, size)
                .mapToLong(k -> k / 7 - random.nextInt(disorder))
                .toArray();
        int[] expected = IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparingLong(k -> keys[k]))
                .mapToInt(k -> k)
                .toArray();
        try (SortedRows rows = new SortedRows(2)) {
            for (int k = 0; k < size; k++) {
                rows.add(keys[k], k);
            }
            for (int pass = 0; pass < 2; pass++) {
                IntStream.Builder order = IntStream.builder();
                SortedRows.Cursor row = rows.read();
                while (row.next()) {
                    order.add((int) row.get(1));
                }
                assertThat(row.next()).isFalse();
                assertThat(order.build().toArray()).isEqualTo(expected);
            }
        }
    }
}
