package org.footfall.study.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.footfall.app.cli.Terminal.checksums;
import static org.footfall.app.cli.Terminal.footfall;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.footfall.Prerequisites;
import org.footfall.app.cli.Terminal;
import org.footfall.io.Change;
import org.footfall.io.Input;
import org.footfall.run.Footfall;
import org.footfall.study.batch.JobFolder;
import org.footfall.track.TrackTable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatasetTest {
    private static final Object[] SMALL = {
        "dataset",
        "scenarios/entrance-hall.yaml",
        "--runs",
        5,
        "--duration",
        8,
        "--set",
        "rig.scanners.*.model=lms111",
        "--vary",
        "arrivals.*.per_minute*=4..8",
        "--vary",
        "capacity=8..30",
        "--vary",
        "rig.scanners.sw.model=[lms111, urg-04lx]",
        "--export",
        "mot,pedpy,numpy"
    };

    private static final String ROOM = """
        duration: 10
        floor: {outline: [[0, 0], [10, 0], [10, 8], [0, 8]]}
        doors: [{id: w, line: [[0, 3], [0, 5]]}, {id: e, line: [[10, 3], [10, 5]]}]
        rig: {scanners: [{id: ankle, model: lms111, at: [5, 0.6], heading: 90, height: 0.15}]}
        """;

    @TempDir
    static Path whole;

    @TempDir
    Path folder;

    @BeforeAll
    static void make() {
        assertThat(footfall(SMALL, "--threads", 1, "--out", whole).succeeded().out())
                .startsWith("Runs to do: 5 of 5; expected size about");
    }

    @Test
    void threadsShardsAndTheManifestAllGiveTheSameBytes() {
        Path shards = folder.resolve("shards");
        assertThat(footfall(SMALL, "--shard", "2/2", "--out", shards)
                        .succeeded()
                        .out())
                .contains("3 runs are left to the others");
        assertThat(shards.resolve(Dataset.MANIFEST)).doesNotExist();
        footfall(SMALL, "--shard", "1/2", "--out", shards).succeeded();
        assertThat(checksums(shards)).isEqualTo(checksums(whole));
        assertThat(footfall(
                                "dataset",
                                whole.resolve(Dataset.MANIFEST),
                                "--threads",
                                2,
                                "--out",
                                folder.resolve("again"))
                        .succeeded()
                        .out())
                .contains("Every checksum equals");
        assertThat(checksums(folder.resolve("again"))).isEqualTo(checksums(whole));
    }

    @Test
    void theManifestListsEveryFileAndDrawsWithinTheRanges() {
        List<Entry> runs = Dataset.read(whole.resolve(Dataset.MANIFEST)).runs();
        assertThat(runs).extracting(Entry::split).containsExactly("train", "train", "train", "validation", "test");
        assertThat(runs).extracting(Entry::parameters).doesNotHaveDuplicates();
        for (Entry run : runs) {
            assertThat(checksums(whole.resolve(run.name())))
                    .containsAllEntriesOf(run.sha256())
                    .hasSize(run.sha256().size() + 1);
            assertThat(Double.parseDouble(Change.of(run.parameters().get(0)).value()))
                    .isBetween(4.0, 8.0);
            assertThat(Integer.parseInt(Change.of(run.parameters().get(1)).value()))
                    .isBetween(8, 30);
        }
    }

    @Test
    void aKilledJobResumesToTheSameBytes() throws Exception {
        Path out = folder.resolve("killed");
        Process job = Terminal.spawn(folder, "-Xmx256m", SMALL, "--threads", 1, "--out", out);
        Terminal.waitUntil(
                () -> Files.exists(out.resolve("train/run-0001")) && Files.exists(out.resolve(".work/run-0002")));
        job.destroyForcibly().waitFor();
        assertThat(out.resolve(Dataset.MANIFEST)).doesNotExist();
        assertThat(footfall(SMALL, "--out", out).succeeded().out()).doesNotContain("5 of 5");
        assertThat(checksums(out)).isEqualTo(checksums(whole));
    }

    @Test
    void aFullDiskStopsTheJobAndLeavesNoRun() throws Exception {
        Path out = folder.resolve("full");
        Process job = new ProcessBuilder(Terminal.words(
                        Prerequisites.program("prlimit"),
                        "--fsize=300000",
                        Terminal.java("-XX:-UsePerfData"),
                        SMALL,
                        "--out",
                        out))
                .redirectErrorStream(true)
                .start();
        assertThat(new String(job.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("cannot write")
                .doesNotContain("\tat ");
        assertThat(job.waitFor()).isEqualTo(1);
        assertThat(checksums(out)).containsOnlyKeys(JobFolder.FILE);
    }

    @Test
    void aChangedDefinitionOrAForeignFolderIsRefused() throws IOException {
        Terminal.Result changed = footfall(SMALL, "--set", "exhibits.directory.dwell=3", "--out", whole);
        assertThat(changed.status()).isEqualTo(2);
        assertThat(changed.err()).contains("differs at 'dataset.scenario.exhibits.0.dwell'");
        Files.writeString(folder.resolve("mine.txt"), "mine");
        assertThat(footfall(SMALL, "--out", folder).err()).contains("holds no job");
        assertThat(checksums(folder)).containsOnlyKeys("mine.txt");
    }

    @Test
    void aRebuildThatDiffersSaysSo() throws IOException {
        String sum = Input.sha256(whole.resolve("test/run-0005/scans.mcap"));
        Path manifest = Files.writeString(
                folder.resolve("m.json"),
                Files.readString(whole.resolve(Dataset.MANIFEST)).replace(sum, "0"));
        Terminal.Result again = footfall("dataset", manifest, "--out", whole);
        assertThat(again.status()).isEqualTo(1);
        assertThat(again.err()).contains("test/run-0005: its checksums differ");
    }

    /** Places each beam from the arrays alone, and gives the number of scans. Each must end on what its label names. */
    private static int checkLabels(Path run, String scanner, double reach) throws Exception {
        String script = """
            import csv, sys, numpy as np
            run, scanner, reach = sys.argv[1:]
            t, p, a, r, l = (np.load(f"{run}/numpy/{scanner}/{n}.npy") for n in ("times", "poses", "angles", "ranges", "labels"))
            assert r.shape == l.shape == (len(t), len(a)) and (r.dtype, l.dtype) == (np.float32, np.int32)
            assert p.shape == (len(t), 3)
            assert ((l == -1) == ~np.isfinite(r)).all() and (l > 0).sum() > 1000 and (l == 0).sum() > 10
            z = p[:, :1] + 1j * p[:, 1:2] + np.where(l == -1, 0, r) * np.exp(1j * (a + p[:, 2:]))
            at = {(round(10 * float(b["time"])), int(b["id"])): float(b["x"]) + 1j * float(b["y"]) for b in csv.DictReader(open(run + "/truth/tracks.csv"))}
            named, bodies = set(l[l > 0]), {body for tick, body in at}
            assert named <= bodies and len(named) > len(bodies) / 2
            off = [abs(z[s, b] - at.get((round(10 * t[s]), l[s, b]), z[s, b])) for s, b in zip(*np.nonzero(l > 0))]
            assert 0.1 < np.median(off) < 0.4 and max(off) < float(reach), (np.median(off), max(off))
            for wall in csv.DictReader(open(run + "/truth/walls.csv")):
                p, q = (float(wall["x" + k]) + 1j * float(wall["y" + k]) for k in "12")
                on = z[l == int(wall["label"])]
                assert len(on) == 0 or max(abs(((on - p) / (q - p)).imag * (q - p))) < 0.15
            print(len(t))
            """;
        return Integer.parseInt(
                Prerequisites.output(Prerequisites.pythonWith("numpy"), "-c", script, run, scanner, reach)
                        .strip());
    }

    private Path oneRun(String scenario, Object... options) throws IOException {
        Path file = Files.writeString(folder.resolve("room.yaml"), ROOM + scenario);
        footfall("dataset", file, "--runs", 1, "--export", "numpy,mot", options, "--out", folder.resolve("out"))
                .succeeded();
        return folder.resolve("out/train/run-0001");
    }

    @Test
    void numpyOpensTheArraysAndTheLabelsFitTheTruth() throws Exception {
        assertThat(checkLabels(whole.resolve("train/run-0001"), "ne", 0.8)).isBetween(390, 401);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theArraysPlaceEveryBeamOfAScannerThatIsMountedAskew(boolean upsideDown) throws Exception {
        Path run = oneRun(
                "arrivals: [{from: w, per_minute: 40, mix: {single: 1}}]",
                "--set",
                "rig.scanners.0.upside_down=" + upsideDown,
                "--set",
                "rig.errors={position: 0.2, heading: 10}");
        assertThat(checkLabels(run, "ankle", 0.6)).isPositive();
    }

    @Test
    void aReplayedTrackZeroIsNoMixedPixel() throws Exception {
        Files.writeString(
                folder.resolve("paths.csv"),
                IntStream.range(0, 80)
                        .mapToObj(k ->
                                k / 10.0 + ",0," + (1 + k / 10.0) + ",3\n" + k / 10.0 + ",4," + (1 + k / 10.0) + ",4\n")
                        .collect(Collectors.joining("", "time,id,x,y\n", "")));
        Files.writeString(folder.resolve("pairs.csv"), "a,b,relation\n0,4,group\n");
        Path run = oneRun("replay: {tracks: paths.csv, pairs: pairs.csv}");
        assertThat(run.resolve("truth/groups.csv")).hasContent("id,group\n4,4\n5,4");
        assertThat(checkLabels(run, "ankle", 0.6)).isPositive();
    }

    @Test
    void cartsAndMovingExhibitsAreDistractorsForMot() throws IOException {
        Path run = oneRun("""
            arrivals: [{from: w, per_minute: 90, mix: {cart: 1, wheelchair: 1}}]
            exhibits: [{id: robot, path: [[3, 7], [7, 7]]}]
            """);
        TrackTable truth = TrackTable.read(run.resolve("truth/tracks.csv"));
        assertThat(Files.readAllLines(run.resolve("gt/gt.txt")).stream()
                        .map(line -> line.split(",", -1))
                        .map(box -> (box[1].equals("1") ? "robot" : truth.usualKind(Integer.parseInt(box[1]))) + " "
                                + box[6] + "," + box[7])
                        .distinct())
                .containsExactlyInAnyOrder("robot 0,8", "CART 0,8", "PERSON 1,1", "WHEELCHAIR 1,1");
    }

    @Test
    void anotherVersionsJobIsNotContinuedAndItsManifestIsNotSaidToBeRebuilt() throws IOException {
        Path out = oneRun("").resolve("../..").normalize();
        for (String name : List.of(JobFolder.FILE, Dataset.MANIFEST)) {
            Files.writeString(
                    out.resolve(name),
                    Files.readString(out.resolve(name))
                            .replace(Footfall.version(), "0.1.0")
                            .replace(Input.sha256(out.resolve("train/run-0001/run.json")), "0"));
        }
        Map<String, String> before = checksums(out);
        Terminal.Result resumed = footfall("dataset", out.resolve(Dataset.MANIFEST), "--out", out);
        assertThat(resumed.status()).isEqualTo(2);
        assertThat(resumed.err()).contains("runs of footfall 0.1.0, which must not be mixed");
        assertThat(checksums(out)).isEqualTo(before);
        Terminal.Result again = footfall("dataset", out.resolve(Dataset.MANIFEST), "--out", folder.resolve("again"));
        assertThat(again.status()).isEqualTo(1);
        assertThat(again.out()).contains("This is a new dataset").doesNotContain("Every checksum equals");
        assertThat(again.err()).contains("which footfall 0.1.0 made");
    }

    @Test
    void theExportsHoldTheTrueTracks() throws IOException {
        Path run = whole.resolve("test/run-0005");
        TrackTable truth = TrackTable.read(run.resolve("truth/tracks.csv"));
        assertThat(Footfall.score(run.resolve("pedpy.txt"), run).tracking().rmse())
                .isZero();
        List<String> boxes = Files.readAllLines(run.resolve("gt/gt.txt"));
        assertThat(boxes).hasSize(truth.size()).allMatch(line -> line.split(",", -1).length == 10);
        double[] first = Arrays.stream(boxes.get(0).split(","))
                .mapToDouble(Double::parseDouble)
                .toArray();
        assertThat(first)
                .containsExactly(
                        new double[] {
                            truth.tick(0) + 1,
                            1,
                            100 * truth.x(0) - 30,
                            100 * (8 - truth.y(0)) - 30,
                            60,
                            60,
                            1,
                            1,
                            first[8],
                            -1
                        },
                        within(1e-6));
        assertThat(run.resolve("seqinfo.ini")).content().contains("seqLength=80");
        assertThat(whole.resolve("test/seqmap.txt")).hasContent("name\nrun-0005");
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 0, 0", "2, 1, 0, 1", "3, 1, 1, 1", "20, 14, 3, 3", "100, 70, 15, 15"})
    void splitsFollowTheirShares(int runs, int train, int validation, int test) {
        assertThat(Definition.split(runs, List.of(70.0, 15.0, 15.0))).containsExactly(train, validation, test);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--vary | capacity=3:9 | LOW..HIGH",
                "--vary | duraton=1..2 | did you mean 'duration'",
                "--vary | exhibits.0.attraction=0..2 | out of range",
                "--shard | 0/2 | from 1 to N",
                "--split | 1,1 | three shares",
                "--set | rig=null | needs a 'rig'"
            })
    void wrongInputWritesNothing(String option, String value, String cause) {
        Terminal.Result result = footfall(
                "dataset", "scenarios/entrance-hall.yaml", "--runs", 2, option, value, "--out", folder.resolve("out"));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(cause).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }
}
