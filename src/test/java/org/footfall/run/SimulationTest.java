package org.footfall.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.footfall.app.cli.Terminal;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Json;
import org.footfall.scan.Scan;
import org.footfall.scenario.Scenario;
import org.footfall.track.TrackTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimulationTest {
    private static final Path HALL = Path.of("scenarios/entrance-hall.yaml");

    @TempDir
    Path folder;

    private Path run(String name, long seed, String... changes) {
        return Footfall.simulate(Scenario.load(HALL, changes), seed, RunOptions.into(folder.resolve(name)))
                .path();
    }

    private static List<String> truthWithoutVisibility(Path run) throws IOException {
        return Files.readAllLines(run.resolve("truth/tracks.csv")).stream()
                .map(row -> row.substring(0, row.lastIndexOf(',')))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void theEntranceHallMeetsItsTargets(long seed) {
        Metrics metrics = new RunFolder(run("hall", seed)).metrics().orElseThrow();
        assertThat(metrics.tracking().mota()).isGreaterThanOrEqualTo(0.98);
        assertThat(metrics.tracking().idf1()).isGreaterThanOrEqualTo(0.99);
        assertThat(metrics.coherence().f1()).isGreaterThanOrEqualTo(0.85);
        assertThat(metrics.interest().settled().accuracy()).isGreaterThanOrEqualTo(0.95);
        assertThat(metrics.crowd().bodies()).isBetween(140, 220);
        assertThat(metrics.crowd().stuck()).isZero();
        assertThat(metrics.crowd().throughWall()).isZero();
    }

    @Test
    void changingAScannerDoesNotChangeTheCrowd() throws IOException {
        Path usual = run("usual", 7, "duration=60");
        Path changed = run("changed", 7, "duration=60", "rig.scanners.sw.model=lms200", "rig.scanners.ne.heading=180");
        Path blind = run("blind", 7, "duration=60", "rig=null");
        assertThat(truthWithoutVisibility(usual))
                .hasSizeGreaterThan(500)
                .isEqualTo(truthWithoutVisibility(changed))
                .isEqualTo(truthWithoutVisibility(blind));
        assertThat(Files.readString(usual.resolve("tracks.csv")))
                .isNotEqualTo(Files.readString(changed.resolve("tracks.csv")));
        assertThat(blind.resolve("tracks.csv")).doesNotExist();
    }

    @Test
    void allBitsOfTheSeedCount() throws IOException {
        assertThat(truthWithoutVisibility(run("low", 1, "duration=60", "rig=null")))
                .isNotEqualTo(truthWithoutVisibility(run("high", 1 + (1L << 40), "duration=60", "rig=null")));
    }

    @Test
    void eachScannerKeepsItsOwnRate() {
        Simulation simulation = new Simulation(
                Scenario.load(HALL, "duration=20", "rig.scanners.1.model=urg-04lx", "rig.scanners.2.model=lms200"), 1);
        double[] scans = new double[4];
        simulation.listen(new Simulation.Listener() {
            @Override
            public void scan(Scan scan) {
                scans[scan.scanner()]++;
            }
        });
        simulation.run(time -> true);
        assertThat(scans).containsExactly(new double[] {800, 200, 750, 800}, within(6.0));
    }

    @Test
    void aUsersSteppableSeesTheCrowd() {
        Simulation simulation = new Simulation(Scenario.load(HALL, "duration=60", "rig=null"), 1);
        List<Integer> present = new ArrayList<>();
        simulation.schedule.scheduleRepeating(
                0,
                Simulation.AFTER_CROWD,
                state -> present.add(simulation.bodies().size()),
                10);
        TrackTable truth = TrackTable.read(
                Footfall.simulate(simulation, RunOptions.into(folder)).path().resolve("truth/tracks.csv"));
        assertThat(present)
                .startsWith(IntStream.range(0, 6)
                        .mapToObj(k -> truth.rowsAt(100L * k).length)
                        .toArray(Integer[]::new));
    }

    @Test
    void theResolvedScenarioRunsAgain() throws IOException {
        Path first = run("first", 3, "duration=30");
        Scenario again =
                Scenario.parse(Json.pretty(new RunFolder(first).manifest().scenario()));
        Path second = Footfall.simulate(again, 3, RunOptions.into(folder.resolve("second")))
                .path();
        assertThat(second.resolve("tracks.csv")).hasSameBinaryContentAs(first.resolve("tracks.csv"));
        assertThat(Files.readAllLines(first.resolve("tracks.csv"))).hasSizeGreaterThan(100);
    }

    @Test
    void threadsChangeNoByte(@TempDir Path out) {
        Scenario hall = Scenario.load(Path.of("experiments/crowds/hall-half.yaml"), "duration=40");
        for (boolean parallel : List.of(false, true)) {
            RunOptions usual = RunOptions.into(out.resolve("" + parallel));
            Footfall.simulate(
                    hall,
                    3,
                    new RunOptions(
                                    usual.out(),
                                    usual.model(),
                                    usual.progress(),
                                    usual.extras(),
                                    null,
                                    usual.notices(),
                                    parallel)
                            .with(RunOptions.Extra.DETAILS));
        }
        assertThat(Terminal.checksums(out.resolve("true")))
                .hasSizeGreaterThan(15)
                .isEqualTo(Terminal.checksums(out.resolve("false")));
    }
}
