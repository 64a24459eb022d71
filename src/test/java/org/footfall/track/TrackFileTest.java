package org.footfall.track;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.footfall.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.locationtech.jts.geom.Envelope;

class TrackFileTest {
    @TempDir
    Path folder;

    private static List<Object> heard(Consumer<TrackSink> player) {
        List<Object> news = new ArrayList<>();
        player.accept(new TrackSink() {
            @Override
            public void frame(Frame frame) {
                news.add(frame);
            }

            @Override
            public void ended(int id) {
                news.add(id);
            }
        });
        return news;
    }

    private Path file(String name, List<String> rows) throws IOException {
        return Files.writeString(folder.resolve(name), "time,id,x,y\n" + String.join("\n", rows));
    }

    @Test
    void aLongShuffledFilePlaysAsTheTableOfTheSortedOne() throws IOException {
        Random random = new Random(3);
        List<String> rows = new ArrayList<>();
        for (int id = 0; id < 700; id++) {
            for (int k = 0; k < 200; k++) {
                if (random.nextInt(20) > 0) {
                    rows.add((id * 300 - 5000 + 7 * k) / 100.0 + ",p" + id + "," + k / 20.0 + "," + id % 9);
                }
            }
        }
        TrackTable table = TrackTable.read(file("sorted.csv", rows));
        Collections.shuffle(rows, random);
        try (TrackFile tracks = TrackFile.open(file("shuffled.csv", rows), Scale.UNSTATED)) {
            assertThat(heard(tracks::play)).hasSizeGreaterThan(20_000).isEqualTo(heard(table::play));
            assertThat(Text.number(tracks.cadence().interval())).isEqualTo("0.07");
            assertThat((Object) tracks.extent()).isEqualTo(table.extent());
            assertThat(tracks.side()).isEqualTo(table.side());
        }
    }

    @Test
    void theCallerCanStopThePlay() throws IOException {
        List<String> rows = List.of("0,1,0,0", "0.1,1,0.1,0", "0.1,2,3,0", "0.2,2,3.1,0", "0.3,2,3.2,0");
        try (TrackFile tracks = TrackFile.open(file("short.csv", rows), Scale.UNSTATED)) {
            List<Object> untilTrackOneHasEnded = heard(tracks::play).subList(0, 3);
            assertThat(heard(sink -> tracks.play(sink, tick -> tick < 2)))
                    .isEqualTo(untilTrackOneHasEnded)
                    .endsWith(1);
            assertThat((Object) tracks.extent()).isEqualTo(new Envelope(0, 3.2, 0, 0));
        }
    }
}
