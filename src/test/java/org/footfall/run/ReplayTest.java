package org.footfall.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.footfall.Prerequisites;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Text;
import org.footfall.report.Report;
import org.footfall.scenario.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    @TempDir
    Path folder;

    @Test
    void recordedPathsAreTheTruthAndTheirLabelsTheTruePairs() throws IOException {
        String rows = IntStream.range(0, 16)
                .mapToObj(k -> Text.format("%.1f,7,%.2f,3\n%1$.1f,8,%2$.2f,3.75\n", 100 + 0.4 * k, 1 + 0.4 * k))
                .collect(Collectors.joining());
        Files.writeString(folder.resolve("walk.csv"), "time,id,x,y\n" + rows);
        Files.writeString(folder.resolve("labels.csv"), "a,b,relation\n7,8,side_by_side\n");
        Path scenario = Files.writeString(folder.resolve("replay.yaml"), """
                floor: {outline: [[0, 0], [8, 0], [8, 8], [0, 8]]}
                replay: {tracks: [walk.csv, walk.csv], pairs: [labels.csv, labels.csv]}
                rig: {scanners: [{model: utm-30lx, at: [0.2, 0.2], heading: 45}, {model: utm-30lx, at: [7.8, 7.8], heading: 225}]}
                """);
        RunFolder run = Footfall.simulate(Scenario.load(scenario), 1, RunOptions.into(folder.resolve("run")));
        assertThat(run.path().resolve("truth/tracks.csv"))
                .content()
                .contains("\n2.0,8,3.000,3.750,1.000,0.000,person,1\n", ",100007,");
        Metrics metrics = run.metrics().orElseThrow();
        assertThat(metrics.tracking().mota()).isGreaterThan(0.9);
        assertThat(metrics.coherence().truePositives()).isEqualTo(2);
        assertThat(metrics.interest()).isNull();
        assertThat(Report.write(run).manifest().title()).startsWith("Simulated");
    }

    @ParameterizedTest
    @CsvSource({"apt, 0.98, 0.98", "students03, 0.92, 0.9", "juelich, 0.95, 0.92"})
    void realPathsAreTracked(String name, double mota, double idf1) {
        Scenario scenario = Scenario.load(
                Path.of("experiments/real-paths", name + ".yaml"), "replay.folder=" + Prerequisites.data(""));
        Metrics metrics = Footfall.simulate(scenario, 1, RunOptions.into(folder))
                .metrics()
                .orElseThrow();
        if (name.equals("apt")) {
            assertThat(metrics.coherence().f1()).isGreaterThanOrEqualTo(0.94);
        }
        Metrics.TrackingScores scores = metrics.tracking();
        assertThat(scores.mota()).isGreaterThanOrEqualTo(mota);
        assertThat(scores.idf1()).isGreaterThanOrEqualTo(idf1);
    }
}
