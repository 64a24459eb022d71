package org.footfall.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.footfall.evaluation.Metrics;
import org.footfall.scenario.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a run works out as it goes equals what its files give. */
class StreamingTest {
    @TempDir
    Path folder;

    private RunFolder run(String name, String scenario, RunOptions.Extra extra, String... changes) {
        return Footfall.simulate(
                Scenario.load(Path.of("scenarios", scenario + ".yaml"), changes),
                3,
                RunOptions.into(folder.resolve(name)).with(extra));
    }

    @ParameterizedTest
    @CsvSource({"entrance-hall, POINTS", "fish-bird, DETAILS", "museum, DETAILS"})
    void aRunsOwnScoresAreThoseOfItsFiles(String scenario, RunOptions.Extra extra) {
        RunFolder run = run("run", scenario, extra, "duration=100");
        Metrics own = run.metrics().orElseThrow();
        assertThat(own.interest().causal() != null).isEqualTo(extra == RunOptions.Extra.DETAILS);
        assertSame(own, Footfall.score(run.path(), run.path()));
    }

    @Test
    void thatHoldsWhenNobodyIsTrackedForMinutes() {
        RunFolder run = run(
                "run",
                "fish-bird",
                RunOptions.Extra.POINTS,
                "duration=400",
                "exhibits=[]",
                "arrivals.*.per_minute=0.5");
        assertSame(run.metrics().orElseThrow(), Footfall.score(run.path(), run.path()));
    }

    private static void assertSame(Metrics own, Metrics fromFiles) {
        assertThat(own.tracking().truePositives()).isPositive();
        assertThat(own.tracking()).isEqualTo(fromFiles.tracking());
        assertThat(own.coherence()).isEqualTo(fromFiles.coherence());
        assertThat(own.interest()).isEqualTo(fromFiles.interest());
    }

    @Test
    void threadsChangeNoStayAndNoScore() throws IOException {
        Scenario museum = Scenario.load(Path.of("scenarios/museum.yaml"), "duration=200");
        List<Path> runs = Stream.of(false, true)
                .map(parallel -> new RunOptions(
                        folder.resolve("run-" + parallel),
                        Model.DEFAULT,
                        (seconds, total) -> true,
                        Set.of(),
                        null,
                        notice -> {},
                        parallel))
                .map(options -> Footfall.simulate(museum, 3, options).path())
                .toList();
        assertThat(Files.readAllLines(runs.get(0).resolve("stays.csv"))).hasSizeGreaterThan(10);
        for (String file : List.of("stays.csv", "truth/stays.csv", "metrics.json")) {
            assertThat(runs.get(0).resolve(file))
                    .hasSameBinaryContentAs(runs.get(1).resolve(file));
        }
    }
}
