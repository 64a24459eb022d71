package org.footfall.track;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.footfall.io.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrackTableTest {
    @TempDir
    Path folder;

    private TrackTable read(String rows) throws IOException {
        return TrackTable.read(
                Files.writeString(folder.resolve("tracks.csv"), "time,id,x,y\n" + rows.replace(' ', '\n')));
    }

    @Test
    void interpolatesUnsortedSlowSamplesOnToTheGrid() throws IOException {
        TrackTable table = read("1700000000.45,7,0.4,0 1700000000.05,7,0,0");
        assertThat(table.ticks()).containsExactly(17000000001L, 17000000002L, 17000000003L, 17000000004L);
        Track track = table.frame(17000000002L).tracks().get(0);
        assertThat(track.x()).isCloseTo(0.15, within(1e-5));
        assertThat(track.vx()).isCloseTo(1, within(1e-4));
    }

    @Test
    void readsFramesAsWindowsSavesThem() throws IOException {
        Path file = Files.writeString(
                folder.resolve("run.txt"), "\uFEFF# id frame x y\r\n7\t0 0 50\r\n\r\n7 2 10 50 170\r\n");
        TrackTable table = TrackTable.read(file, new Scale(20.0, 0.01));
        assertThat(table.ticks()).containsExactly(0, 1);
        assertThat(table.x(1)).isCloseTo(0.1, within(1e-9));
    }

    @Test
    void keepsAGap() throws IOException {
        assertThat(read("0,1,0,0 0.1,1,0.1,0 0.2,1,0.2,0 0.4,1,0.4,0").ticks()).containsExactly(0, 1, 2, 4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0,1,0,0 0.1,1,120,0 0.2,1,240,0|must be in metres",
                "0,1,0,0 1,1,0.1,0 2,1,0.2,0|not frames or milliseconds",
                "0,1,0,0 100,1,0.1,0 200,1,0.2,0|not frames or milliseconds",
                "0,1,0,0 0,1,3,0|tracks.csv:3: track 1 is in another place at the same time, on line 2"
            })
    void refusesWhatCannotBeMetresAndSeconds(String rows, String message) {
        assertThatThrownBy(() -> read(rows)).isInstanceOf(InputException.class).hasMessageContaining(message);
    }

    @Test
    void overlapLeavesOutGaps() {
        Presence one = new Presence();
        Presence other = new Presence();
        LongStream.of(1, 2, 3, 7, 8, 9).forEach(one::add);
        LongStream.of(3, 4, 5, 6, 7, 9, 10).forEach(other::add);
        assertThat(one.overlap(other)).isEqualTo(new Presence.Overlap(3, 3, 9));
    }
}
