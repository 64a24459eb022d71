package org.footfall.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SerialExecutorTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void keepsTheOrderAndStopsAtTheFirstFailure(boolean parallel) {
        List<Integer> done = new ArrayList<>();
        assertThatThrownBy(() -> {
                    try (SerialExecutor executor = new SerialExecutor("test", parallel)) {
                        IntStream.range(0, 100_000)
                                .forEach(k -> executor.put(k % 7, () -> {
                                    if (k == 50_000) {
                                        throw new InputException("here", "wrong");
                                    }
                                    done.add(k);
                                }));
                    }
                })
                .isInstanceOf(InputException.class)
                .hasNoSuppressedExceptions();
        assertThat(done).isEqualTo(IntStream.range(0, 50_000).boxed().toList());
    }
}
