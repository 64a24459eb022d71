package org.footfall.study.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.footfall.app.cli.Terminal.footfall;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.footfall.io.Output;
import org.footfall.io.Yaml;
import org.footfall.report.Findings;
import org.footfall.report.Report;
import org.footfall.study.batch.Effort;
import org.footfall.study.batch.Seeds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparisonTest {
    private static final String CORRIDOR = """
        floor: {outline: [[0, 0], [15, 0], [15, WIDTH], [0, WIDTH]]}
        doors: [{id: w, line: [[0, 0], [0, WIDTH]]}, {id: e, line: [[15, 0], [15, WIDTH]]}]
        arrivals:
          - {from: w, per_minute: 6, mix: &mix {single: 0.3, cart: 0.35, wheelchair: 0.35}}
          - {from: e, per_minute: 6, mix: *mix}
        """;

    @TempDir
    Path folder;

    private Path corridor(String name, double width, int duration) throws IOException {
        return Files.writeString(
                folder.resolve(name + ".yaml"),
                CORRIDOR.replace("WIDTH", String.valueOf(width)) + "duration: " + duration);
    }

    @Test
    void onePlanWithTwoDurationsDiffersInNothing() throws IOException {
        Findings found = Comparison.run(
                        List.of(corridor("short", 5, 30), corridor("long", 5, 90)),
                        Seeds.first(3),
                        false,
                        folder.resolve("out"),
                        Effort.allCores())
                .findings();
        assertThat(found.about()).startsWith("Simulated").contains("also ran for 90 s");
        assertThat(found.tables().get(1).rows().get("layout long"))
                .containsKey("visits.truth.visit_length")
                .allSatisfy((score, cell) -> assertThat(cell).hasToString("0.000 +/- 0.000"));
    }

    @Test
    void aSweepKeepsOnlyTheDurationsThatItVaries() throws IOException {
        corridor("short", 5, 30);
        corridor("long", 5, 90);
        Map.of(
                        "{key: scenario, values: [short.yaml, long.yaml]}",
                        List.of(90.0, 90.0),
                        "{key: duration, mode: times, values: [1, 2]}",
                        List.of(30.0, 60.0))
                .forEach((axis, durations) -> {
                    Path file = folder.resolve("sweep.yaml");
                    Output.write(file, "scenario: short.yaml\nvary: [" + axis + "]");
                    assertThat(Plan.read(Yaml.read(file)).variants())
                            .extracting(Variant::duration)
                            .isEqualTo(durations);
                });
    }

    @Test
    void aJamIsSaidFirstAndHasNoVisitLength() throws IOException {
        Path out = folder.resolve("out");
        // The robot cannot leave the floor, and in the narrow corridor no wheelchair gets past it.
        String blocked = """
            duration: 150
            floor: {outline: [[0, 0], [15, 0], [15, WIDTH], [0, WIDTH]]}
            doors: [{id: e, line: [[15, 0], [15, WIDTH]]}]
            exhibits: [{id: robot, path: [[12, 0.5], [13, 0.5]], pause: 600, attraction: 0}]
            arrivals: [{area: [[1, 0], [6, 0], [6, 1], [1, 1]], count: 2, mix: {wheelchair: 1}}, {from: e, count: 1, mix: {single: 1}}]
            """;
        Path wide = Files.writeString(folder.resolve("wide.yaml"), blocked.replace("WIDTH", "5"));
        Path narrow = Files.writeString(folder.resolve("narrow.yaml"), blocked.replace("WIDTH", "1"));
        List<String> said = footfall("compare", wide, narrow, "--seeds", 2, "--out", out)
                .succeeded()
                .out()
                .lines()
                .toList();
        assertThat(said.get(2)).startsWith("People were stuck with layout narrow,");
        assertThat(out.resolve(Report.FILE))
                .content()
                .containsSubsequence("People were stuck", "still inside", "<table>");
        assertThat(out.resolve(Sweep.SUMMARY))
                .content()
                .contains("wide,visits.truth.visit_length,2,", "narrow,visits.truth.visit_length,0,,");
    }

    /** The scores of a run of ten visitors. */
    private static String run(int stuck, int wholeVisits, Double visitLength) {
        return "'crowd': {'bodies': 10, 'left': " + wholeVisits + ", 'stuck': " + stuck
                + ", 'through_wall': 0, 'delayed_parties': 0, 'waiting_parties': 0, 'longest_wait': 0}, "
                + "'visits': {'format': 1, 'wheelchair': {}, 'truth': {'visitors': 10, 'whole_visits': " + wholeVisits
                + (visitLength == null ? "" : ", 'visit_length': " + visitLength)
                + ", 'crowded_seconds': 0, 'turned_away': 0, 'exhibits': {}, 'flows': [], 'bottlenecks': []}}";
    }

    @Test
    void eachFigureSaysWhatItRestsOn() {
        List<String> rareJam = IntStream.range(0, 10)
                .mapToObj(seed -> seed == 3 ? run(2, 1, 5.0) : run(0, 10, 100.0))
                .toList();
        List<String> fewLeave = IntStream.range(0, 10)
                .mapToObj(seed -> seed < 4 ? run(0, 2, 60.0) : run(0, 0, null))
                .toList();
        assertThat(StoredSweep.said(folder, "vary: [{key: capacity, values: [5, 9]}]", List.of(rareJam, fewLeave)))
                .contains(
                        "People were stuck in 1 of 10 runs (capacity 5). Over all its runs 2 bodies were stuck, and 9 of 100",
                        "--seed 4",
                        "100 +/- 0 (9 runs)",
                        "60.0 +/- 0.0 (4 runs)",
                        "-40.0 +/- 0.0 (3 runs)",
                        "For capacity 9, visits.truth.visit_length rests on 4 of 10 runs",
                        "For capacity 9, only 8 of 100 visits began and ended");
    }
}
