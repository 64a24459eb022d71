package org.footfall.track;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.footfall.io.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each file ends in a row that cannot be read, so a refusal for another cause came before the end. */
class LongFilesTest {
    private static final int ROWS = TrackReader.FIRST_LOOK + 10;

    @TempDir
    Path folder;

    private Path file(IntFunction<String> row, String end) throws IOException {
        return Files.writeString(
                folder.resolve("t.csv"),
                IntStream.range(0, ROWS).mapToObj(row).collect(Collectors.joining("\n", "time,id,x,y\n", end)));
    }

    private void assertRefusedEarly(IntFunction<String> row, String message) throws IOException {
        Path file = file(row, "\nnonsense");
        assertThatThrownBy(() -> TrackTable.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theStartOfAFileShowsWhatIsPastALimit() throws IOException {
        assertRefusedEarly(k -> k + ",1," + k + ",0", "t.csv:5003: with this row the tracks are 5001 m across");
        assertRefusedEarly(k -> 6 * k + ",1,0,0", "a sample at least every 5 s");
        assertRefusedEarly(k -> k + ",1," + 99 * (k % 2) + ",0", "must be in metres");
        assertRefusedEarly(k -> "0," + k + "," + k % 3 + ",0", "100 to a square metre");
    }

    @Test
    void theGapsAtTheStartOfAShuffledFileAreNotHeldAgainstIt() throws IOException {
        // Each track's samples come 10 s apart and backwards at first. A short track then gives the usual step.
        Path file = file(
                k -> k < TrackReader.FIRST_LOOK
                        ? (k % 2 == 0 ? 10 : 0) + "," + k / 2 + "," + k / 2 % 999 + ",0"
                        : "0,-1,0,9",
                IntStream.range(0, ROWS)
                        .mapToObj(k -> "\n" + k / 10.0 + ",-2,0,9")
                        .collect(Collectors.joining()));
        assertThat(TrackTable.read(file).spans()).hasSize(TrackReader.FIRST_LOOK / 2 + 2);
    }
}
