package org.footfall.study.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.footfall.Prerequisites;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;
import org.footfall.math.Segment;
import org.footfall.scenario.Scenario;
import org.footfall.track.Kind;
import org.footfall.track.Samples;
import org.footfall.track.TrackTable;
import org.footfall.truth.CrowdFigures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValidationTest {
    private static final Path SHIPPED = Path.of("experiments/validation");

    @TempDir
    Path folder;

    static Stream<Trial> quickTrials() {
        return Trial.load(SHIPPED, null).stream().filter(Trial::isQuick);
    }

    @ParameterizedTest
    @MethodSource("quickTrials")
    void theQuickScenariosMeetTheirBounds(Trial trial) {
        assertThat(trial.run(1).verdicts())
                .hasSizeGreaterThan(1)
                .noneMatch(verdict -> verdict.outcome() == Verdict.Outcome.FAIL);
    }

    @Test
    void simulatedPairsTransferToAptAndItsStoredFiguresAreWhatWeMeasure() {
        Trial trial = new Trial(SHIPPED.resolve("apt-entrance-hall.yaml"), Prerequisites.data(""));
        List<Verdict> measured = trial.run(1).verdicts();
        assertThat(measured).allMatch(verdict -> verdict.outcome() == Verdict.Outcome.PASS);
        Setting stored = Yaml.read(SHIPPED.resolve("apt-entrance-hall.yaml"))
                .get("validation")
                .get("real");
        assertThat(measured)
                .filteredOn(verdict -> verdict.real() != null)
                .hasSameSizeAs(stored.keys())
                .allSatisfy(verdict -> assertThat(
                                Double.parseDouble(stored.get(verdict.what()).text()))
                        .isCloseTo(verdict.real(), withinPercentage(1)));
    }

    @Test
    void flowAndSpeedOfAJuelichRunAreThePublishedOnes() throws IOException {
        Samples samples = new Samples();
        for (String row : Files.readAllLines(Prerequisites.data("tracks/juelich/uo-100-180-180.txt"))) {
            double[] cells = Pattern.compile("\\s+")
                    .splitAsStream(row.strip())
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            samples.add(cells[1] / 16, (int) cells[0], cells[2] / 100, cells[3] / 100, Kind.PERSON);
        }
        TrackTable tracks = samples.table();
        Zone zone = new Zone(Yaml.parse("zone", "{area: [[0, -2], [1.8, -2], [1.8, 0], [0, 0]], from: 18, until: 48}"));
        assertThat(Passage.flow(tracks, new Segment(-1, 0, 3, 0))).isCloseTo(2.36, within(0.08));
        assertThat(zone.speed(tracks)).isCloseTo(1.19, within(0.04));
        assertThat(zone.density(tracks)).isCloseTo(1.12, within(0.06));
    }

    @ParameterizedTest
    @ValueSource(strings = {"two-way", "crossing", "t-junction"})
    void runsAtTheRealTimesNeedTheDataAndTheirStoredFiguresAreWhatWeMeasure(String name) throws IOException {
        Path shipped = SHIPPED.resolve("juelich-" + name + ".yaml");
        assertThat(new Trial(shipped, null).run(1).verdicts())
                .extracting(Verdict::outcome)
                .containsExactly(Verdict.Outcome.SKIPPED);

        // Only the real side is looked at here, so a moment of simulation will do.
        Path brief = Files.writeString(
                folder.resolve("brief.yaml"),
                Files.readString(shipped)
                        .replaceFirst("duration: \\d+", "duration: 1")
                        .replace("runs: 20", "runs: 1"));
        Setting block = Yaml.read(shipped).get("validation");
        Map<String, Double> stored = new HashMap<>();
        for (Setting each : block.get("cases").isGiven() ? block.get("cases").list() : List.of(block)) {
            String suffix = each.get("id").isGiven() ? ", " + each.get("id").text() : "";
            each.read(ValidationKeys.REAL).forEach((measure, value) -> stored.put(measure + suffix, value));
        }
        assertThat(new Trial(brief, Prerequisites.data("")).run(1).verdicts())
                .filteredOn(verdict -> verdict.real() != null)
                .hasSize(stored.size())
                .allSatisfy(verdict ->
                        assertThat(stored.get(verdict.what())).isCloseTo(verdict.real(), withinPercentage(1)));
    }

    /** Track k walks along x at 1 m/s from 0, for k seconds. */
    private static TrackTable fourWalkers() {
        Samples samples = new Samples();
        for (int id = 1; id <= 4; id++) {
            for (int tick = 0; tick <= 10 * id; tick++) {
                samples.add(tick / 10.0, id, tick / 10.0, id, Kind.PERSON);
            }
        }
        return samples.table();
    }

    @Test
    void outflowLeavesOutTracksThatAreCutOff() {
        assertThat(Passage.outflow(fourWalkers(), 0, 100)).isEqualTo(3 / 4.0);
        assertThat(Passage.outflow(fourWalkers(), 1.5, 2.5)).isEqualTo(1);
    }

    @Test
    void timeInAnAreaIsAMeanOverThoseWhoEnterIt() {
        Zone zone = new Zone(Yaml.parse("zone", "{area: [[1.55, 0], [2.55, 0], [2.55, 5], [1.55, 5]]}"));
        assertThat(zone.timeInside(fourWalkers())).isCloseTo((0.5 + 1 + 1) / 3, within(1e-9));
    }

    @Test
    void leftBehindIsThatOfTheWorstRun() {
        Measure measure = Measures.read(
                        Yaml.parse("trial", "measures: [{type: left_behind}]").get("measures"),
                        Scenario.load(SHIPPED.resolve("rimea-01-corridor.yaml")).site())
                .get("left_behind");
        ObservedRuns runs = new ObservedRuns(Stream.of(
                        new CrowdFigures(4, 4, 0, 0, 0, 0, 0, 0, null), new CrowdFigures(4, 3, 0, 0, 0, 0, 2, 0, null))
                .map(figures -> new ObservedRun(fourWalkers(), Map.of(), 1, figures))
                .toList());
        assertThat(measure.of(runs, runs)).isEqualTo(3);
    }

    private Path corridor(String checks) throws IOException {
        String scenario = Files.readString(SHIPPED.resolve("rimea-01-corridor.yaml"));
        return Files.writeString(
                folder.resolve("trial.yaml"),
                scenario.substring(0, scenario.indexOf("  checks:")) + """
                  cases: [{id: fast, real: {clearing_time: 20}}, {id: slow, set: [arrivals.0.profile.speed=1], real: {clearing_time: 40}}]
                  checks: [%s]
                """.formatted(checks));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "max: 35|PASS FAIL",
                "within: 3|FAIL PASS",
                "within_share: 0.1|FAIL PASS",
                "within_factor: 2|PASS PASS",
                "trend: falling|FAIL",
                "case: slow, over: fast, min: 1.2, max: 1.45|PASS"
            })
    void checksCanFail(String bound, String outcomes) throws IOException {
        Trial.Result result = new Trial(corridor("{of: clearing_time, " + bound + "}"), null).run(1);
        assertThat(result.verdicts().stream().map(verdict -> verdict.outcome().name()))
                .containsExactly((outcomes + " PASS").split(" ", -1));
        new ValidationReport(List.of(result), 1).write(folder.resolve("out"));
        assertThat(folder.resolve("out/validation.html"))
                .content()
                .contains(">" + outcomes.substring(0, 4).toLowerCase(Locale.ROOT) + "<");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "case: slow|a check needs a bound",
                "over: fast, within: 1|has no real figure",
                "minus: clearing_time, within_share: 0.1|has no real figure",
                "trend: rising, max: 1|a check of its own"
            })
    void aBoundThatWouldNotBeCheckedIsRefused(String bound, String cause) {
        assertThatThrownBy(() -> new Trial(corridor("{of: clearing_time, " + bound + "}"), null))
                .hasMessageContaining(cause);
    }

    @Test
    void changesBesideTheCasesAreRefused() throws IOException {
        Path file = Files.writeString(
                corridor("{of: clearing_time, max: 1}"), "  set: [duration=5]\n", StandardOpenOption.APPEND);
        assertThatThrownBy(() -> new Trial(file, null)).hasMessageContaining("each has its own 'set'");
    }
}
