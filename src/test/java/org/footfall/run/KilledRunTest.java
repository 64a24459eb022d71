package org.footfall.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.footfall.evaluation.Metrics;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.footfall.report.Summary;
import org.footfall.track.Ticks;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A faultless run of three people for 30 s, whose files are then cut. */
class KilledRunTest {
    private static final List<String> FILES = List.of(
            "tracks.csv",
            "truth/tracks.csv",
            "causal/tracks.csv",
            "interest.csv",
            "truth/interest.csv",
            "causal/interest.csv",
            "on-true-tracks/interest.csv");

    @TempDir
    Path run;

    private static String whole(String file) {
        boolean tracks = file.endsWith("tracks.csv");
        return IntStream.range(0, 900)
                .mapToObj(k -> Text.format(
                        "%.1f,%d,%s\n",
                        Ticks.seconds(k / 3),
                        k % 3,
                        tracks ? Ticks.seconds(k / 3) + "," + (10 + k % 3) : "vase,proximity"))
                .collect(Collectors.joining("", tracks ? "time,id,x,y\n" : "time,id,target,primitive\n", ""));
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(run.resolve(file).getParent());
        Files.writeString(run.resolve(file), text);
    }

    private void cutAt(String file, String row) throws IOException {
        write(file, whole(file).substring(0, whole(file).indexOf(row) + row.length()));
    }

    @BeforeEach
    void writeTheRun() throws IOException {
        for (String file : FILES) {
            write(file, whole(file));
        }
        write("run.json", "{\"complete\": false}");
        write("truth/pairs.csv", "a,b,relation\n0,1,tandem\n");
        write("pairs.csv", "a,b,relation\n0,1,tan");
    }

    @Test
    void filesCutAnywhereKeepTheirScores() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            for (String file : FILES) {
                write(
                        file,
                        whole(file).substring(0, random.nextInt(500, whole(file).length())));
            }
            Metrics metrics = Footfall.score(run, run);
            assertThat(List.of(
                            metrics.tracking().mota(),
                            metrics.tracking().causal().mota(),
                            metrics.interest().accuracy(),
                            metrics.interest().causal().accuracy(),
                            metrics.interest().onTrueTracks().accuracy()))
                    .containsOnly(1.0);
            assertThat(metrics.tracking().truePositives()).isEqualTo(3 * (Math.round(metrics.until() * 10) + 1));
            assertThat(metrics.coherence()).isNull();
        }
    }

    @Test
    void theSpanIsNamed() throws IOException {
        cutAt("interest.csv", "\n12.5,1,va");
        Metrics metrics = Footfall.score(run, run);
        assertThat(metrics.until()).isEqualTo(12.4);
        assertThat(metrics.notices()).singleElement().asString().contains("incomplete", "up to 12.4 s");
        assertThat(Summary.of(metrics).stream().map(Object::toString))
                .startsWith("incomplete scored up to 12.4 s")
                .endsWith(
                        "causal     MOTA 1.000  IDF1 1.000  target 1.000  primitive 1.000  (live; the other scores use hindsight)");
    }

    @Test
    void aFileWithNoRowsIsLeftOut() throws IOException {
        cutAt("interest.csv", "primitive\n0.0,");
        cutAt("causal/tracks.csv", "time,i");
        Metrics metrics = Footfall.score(run, run);
        assertThat(metrics.tracking().mota()).isEqualTo(1);
        assertThat(metrics.tracking().causal()).isNull();
        assertThat(metrics.interest()).isNull();
        assertThat(metrics.notices()).anyMatch(notice -> notice.contains("interest.csv has no rows"));
    }

    @Test
    void withoutTracksThereIsNoScore() throws IOException {
        cutAt("tracks.csv", "y\n");
        assertThatThrownBy(() -> Footfall.score(run, run))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("did not finish");
    }

    @Test
    void eitherSideMayBeThePartOfAKilledRun() throws IOException {
        write("other/tracks.csv", whole("tracks.csv"));
        cutAt("truth/tracks.csv", "\n20.0,1,20.0,1");
        cutAt("causal/tracks.csv", "\n10.0,1,10.0,1");
        assertThat(Footfall.score(run.resolve("other"), run.resolve("truth/tracks.csv")))
                .extracting("until", "tracking.mota")
                .containsExactly(19.9, 1.0);
        assertThat(Footfall.score(run.resolve("causal"), run.resolve("other")))
                .extracting("until", "tracking.mota")
                .containsExactly(9.9, 1.0);
    }

    @Test
    void aTrackerThatStopsEarlyInACompleteRunPaysForIt() throws IOException {
        write("run.json", "{\"complete\": true}");
        write("pairs.csv", "a,b,relation\n");
        cutAt("tracks.csv", "\n14.9,2,14.9,12\n");
        assertThat(Footfall.score(run, run))
                .extracting("until", "tracking.mota")
                .containsExactly(null, 0.5);
    }
}
