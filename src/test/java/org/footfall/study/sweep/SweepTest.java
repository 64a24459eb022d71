package org.footfall.study.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.footfall.app.cli.Terminal.footfall;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.footfall.Prerequisites;
import org.footfall.app.cli.Terminal;
import org.footfall.io.CsvReader;
import org.footfall.io.Input;
import org.footfall.io.Yaml;
import org.footfall.math.Estimate;
import org.footfall.report.Report;
import org.footfall.scenario.Arrival;
import org.footfall.scenario.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepTest {
    @TempDir
    Path folder;

    private Path sweep(String keys) throws IOException {
        return Files.writeString(
                folder.resolve("sweep.yaml"),
                "scenario: " + Path.of("experiments/crowds/corridor.yaml").toAbsolutePath()
                        + "\nset: [duration=14, rig.scanners.*.model=urg-04lx, rig.scanners.*.model.max_range=20]\n"
                        + keys);
    }

    private static List<String> column(Path file, String name) {
        List<String> cells = new ArrayList<>();
        try (CsvReader csv = new CsvReader(file, name)) {
            while (csv.next()) {
                cells.add(csv.text(csv.column(name)));
            }
        }
        return cells;
    }

    @Test
    void aGridSharesItsSeedsFindsTheFallAndReplaysItsWorstRun() throws IOException {
        Path file = sweep("""
            name: <b>mine
            seeds: [7, 9]
            vary:
              - {name: =dropout, key: rig.scanners.*.model.noise.dropout, values: [0, 0.01, 1]}
              - {key: model, values: [default, paper]}
            thresholds: {tracking.mota: 0.5}
            """);
        Path out = folder.resolve("out");
        String said = footfall("experiment", file, "--out", out).succeeded().out();
        assertThat(said)
                .contains(
                        "With model paper, tracking.mota first falls under 0.5 at =dropout 1: 0 (0 to 0). Tracking is to blame");
        Path results = out.resolve(Sweep.RESULTS);
        assertThat(results).content().startsWith("variant,'=dropout,model,seed,failure,tracking.mota");
        assertThat(Set.copyOf(column(results, "crowd.density"))).hasSize(2);
        assertThat(out.resolve(Report.FILE)).content().contains("&lt;b&gt;mine", "against model");

        Matcher worst =
                Pattern.compile("tracking.mota (\\S+):.*\\R +footfall (.*)").matcher(said);
        assertThat(worst.find()).isTrue();
        footfall(worst.group(2).split(" "), "--out", folder.resolve("replay")).succeeded();
        String run = worst.group(2).replaceFirst(".*/(\\d+).yaml --seed (\\d+).*", "runs/variant-$1-seed-$2");
        assertThat(folder.resolve("replay/metrics.json"))
                .hasSameTextualContentAs(out.resolve(run).resolve("metrics.json"));

        assertThat(footfall("experiment", file, "--out", out).out()).startsWith("Runs to do: 0 of 12");
        assertThat(footfall("experiment", file, "--set", "vary.0.values.1=0.02", "--out", out)
                        .err())
                .contains("differs at 'variants.2'");
    }

    @Test
    void aHypercubeDrawsOnceFromEachStratum() throws IOException {
        Plan plan = Plan.read(Yaml.read(sweep("""
            design: latin_hypercube
            samples: 10
            vary:
              - {key: arrivals.0.per_minute, mode: times, from: 1, to: 2}
              - {key: capacity, from: 10, to: 1000, log: true}
              - {key: model.weights.alone.prior, from: -3, to: 0}
            """)));
        assertThat(plan.variants().stream()
                        .map(variant ->
                                (int) (10 * Double.parseDouble(variant.labels().get(0))) - 10))
                .containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
        assertThat(plan.variants().stream()
                        .filter(variant -> Integer.parseInt(variant.labels().get(1)) < 100))
                .hasSize(5);
        assertThat(plan.variants()).extracting(Variant::model).doesNotHaveDuplicates();
        Variant first = plan.variants().get(0);
        assertThat(((Arrival.Through) Scenario.parse(first.scenario())
                                .arrivals()
                                .get(0)
                                .source())
                        .perMinute()
                        .peak())
                .isCloseTo(30 * Double.parseDouble(first.labels().get(0)), within(1e-6));
    }

    /** Tables give t = 2.364624 for seven degrees of freedom. */
    @Test
    void intervalsAreStudents() {
        assertThat(Estimate.of(DoubleStream.of(2, 4, 4, 4, 5, 5, 7, 9, Double.NaN))
                        .low())
                .isCloseTo(5 - 2.364624 * Math.sqrt(32.0 / 7 / 8), within(1e-5));
    }

    @Test
    void theTwoExampleClassifiersAgree() throws Exception {
        Prerequisites.program("python3");
        Path example = folder.resolve("example");
        FileUtils.copyDirectory(new File("examples/classifier"), example.toFile());
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                example.resolve("ClosePairs.java").toString()))
                .isZero();
        footfall(
                        "experiment",
                        sweep("seeds: 1\nvary: [{key: model, values: [example/java.yaml, example/python.yaml]}]"),
                        "--out",
                        folder.resolve("out"))
                .succeeded();
        for (String score : List.of("coherence.f1", "coherence.on_true_tracks.f1")) {
            List<String> both = column(folder.resolve("out/results.csv"), score);
            assertThat(both).containsOnly(both.get(0)).hasSize(2);
            assertThat(Double.parseDouble(both.get(0))).isGreaterThan(0.3);
        }
        assertThat(folder.resolve("out/results.csv")).content().doesNotContain("interest.accuracy");
    }

    @Test
    void aProgramSeesNoTruthAndItsFailureStopsNoOtherRun() throws IOException {
        Prerequisites.program("sh");
        Path script = Files.writeString(
                folder.resolve("spy.sh"),
                "echo \"$1\" $(ls \"$2\") $(head -n 1 \"$2/tracks.csv\") $(grep -c arrivals \"$2/site.json\"); exit 3");
        Files.writeString(folder.resolve("spy.yaml"), "classifier: {command: [sh, spy.sh, '$(id); *']}");
        Path file = sweep("seeds: 1\nvary: [{key: model, values: [spy.yaml, default]}]");
        Terminal.Result result = footfall("experiment", file, "--out", folder.resolve("out"));
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err())
                .contains(
                        "variant-1-seed-1",
                        "ended with status 3: $(id); * site.json tracks.csv time,id,x,y,vx,vy,kind 0");
        assertThat(column(folder.resolve("out/results.csv"), "tracking.mota"))
                .satisfiesExactly(
                        none -> assertThat(none).isEmpty(),
                        some -> assertThat(some).isNotEmpty());
        Files.writeString(script, "sleep 60");
        assertThat(footfall("experiment", file, "--out", folder.resolve("out")).err())
                .contains("another definition");
        assertThat(footfall(
                                "experiment",
                                file,
                                "--set",
                                "vary=[]",
                                "--set",
                                "model="
                                        + Files.writeString(
                                                folder.resolve("slow.yaml"),
                                                "classifier: {command: [sh, spy.sh], timeout: 0.2}"),
                                "--out",
                                folder.resolve("slow"))
                        .err())
                .contains("'timeout' of 0.2 s");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "scores: [tracking.idf2] | did you mean 'idf1'",
                "vary: [{key: duration, values: [5, -1]}] | vary[0]: duration: -1 is out of range",
                "vary: [{key: duration}] | exactly one of",
                "samples: 5 | goes with",
                "seeds: [1, 1] | different ones"
            })
    void wrongInputWritesNothing(String keys, String cause) throws IOException {
        Terminal.Result result = footfall("experiment", sweep(keys), "--out", folder.resolve("out"));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("sweep.yaml:3", cause).hasLineCount(1);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void everyShippedSweepLoads() {
        assertThat(Input.filesUnder(Path.of("experiments/stress")))
                .hasSize(7)
                .allSatisfy(file ->
                        assertThat(Plan.read(Yaml.read(file)).variants()).hasSizeGreaterThan(4));
    }
}
