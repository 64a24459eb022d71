package org.footfall.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.footfall.app.cli.Terminal.footfall;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.footfall.app.cli.Terminal.Result;
import org.footfall.io.Input;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;
import org.footfall.run.Footfall;
import org.footfall.run.RunFolder;
import org.footfall.track.TrackTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    private static final String HALL = "scenarios/entrance-hall.yaml";

    @TempDir
    Path folder;

    private static String header(Path file) throws IOException {
        return Files.readAllLines(file).get(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"paper", "default"})
    void fitsAModelThatAnalyzeUses(String method) throws IOException {
        Path truth = folder.resolve("run/truth");
        footfall("run", HALL, "--set", "rig=null", "--out", folder.resolve("run"));
        Path model = folder.resolve("model.yaml");
        Object[] fit = {
            "calibrate",
            "pairs",
            truth.resolve("tracks.csv"),
            "--labels",
            truth.resolve("pairs.csv"),
            "--model",
            method,
            "--out",
            model
        };
        assertThat(footfall(fit).out()).contains(method.equals("paper") ? "nu: 0.7" : "in_company:");
        assertThat(footfall(fit).err()).contains("nothing is overwritten");

        Path again = folder.resolve("again");
        Result result = footfall(
                "analyze",
                truth.resolve("tracks.csv"),
                "--labels",
                truth.resolve("pairs.csv"),
                "--scenario",
                HALL,
                "--model",
                model,
                "--details",
                "--out",
                again);
        assertThat(result.out()).containsPattern("F1 (0.9|1.0)");
        assertThat(header(again.resolve("interest-distribution.csv")))
                .isEqualTo("time,id,target,approach,proximity,follow,fused");
        assertThat(Files.readAllLines(again.resolve("causal/predictions.csv")))
                .hasSizeGreaterThan(1000)
                .startsWith("time,id,ahead,x,y");
        assertThat(again.resolve("causal/running-pairs.csv")).content().contains(",tandem,");
    }

    @Test
    void emulatesOnTheRigsOwnPortSoThatTheSameCommandGoesLive() throws Exception {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        String device = "rig={scanners: [{model: lms111, at: [1, 1], device: 'cola-a://127.0.0.1:" + port + "'}]}";
        assertThat(footfall("run", HALL, "--set", device, "--duration", 1, "--out", folder.resolve("before"))
                        .out())
                .startsWith("Note: this run is simulated")
                .contains("Simulated: Entrance hall");
        Process emulator = Terminal.spawn(
                folder, "-Xmx256m", "emulate", HALL, "--set", device, "--out", folder.resolve("emulator"));
        try {
            Path rig = folder.resolve("emulator/rig.yaml");
            while (emulator.isAlive() && !Files.exists(rig)) {
                Thread.sleep(20);
            }
            assertThat(footfall("check", rig).out())
                    .contains("SICK LMS111 (footfall emulator); 541 beams of 0.5 degrees")
                    .containsPattern("at (49|50).. Hz");
            Result live = footfall(
                    "run", HALL, "--set", device, "--duration", 1, "--stream", "--out", folder.resolve("after"));
            assertThat(live.err()).contains("Live on an emulator");
            assertThat(live.out().lines()).hasSize(21).allMatch(line -> line.startsWith("{\"type\":"));
        } finally {
            emulator.destroy();
        }
        assertThat(emulator.waitFor()).isZero();
    }

    @Test
    void runsScoresAndAnalyzes() throws IOException {
        Path run = folder.resolve("a run");
        Result result = footfall("run", HALL, "--duration", 60, "--out", run);
        assertThat(result.out())
                .startsWith("Simulated: Entrance hall, seed 1 (60 s)")
                .contains("MOTA", run.resolve("report.html").toString());
        assertThat(header(run.resolve("tracks.csv"))).isEqualTo("time,id,x,y,vx,vy,kind");
        assertThat(header(run.resolve("truth/tracks.csv"))).isEqualTo("time,id,x,y,vx,vy,kind,visible");
        assertThat(header(run.resolve("pairs.csv"))).isEqualTo("a,b,relation,probability,start,end,group");
        assertThat(header(run.resolve("interest.csv"))).isEqualTo("time,id,target,probability,primitive");
        assertThat(run.resolve("run.json"))
                .content()
                .contains("\"input\": \"simulated\"", "\"complete\": true", "\"seed\": 1");

        String own = Files.readString(run.resolve("metrics.json"));
        String tracking = own.substring(0, own.indexOf("\"coherence\""));
        assertThat(footfall("score", run, "--truth", run.resolve("truth"), "--json")
                        .out())
                .startsWith(tracking);
        assertThat(footfall("score", run, "--truth", run).status()).isZero();
        assertThat(run.resolve("metrics.json")).hasContent(own);

        Path analysis = folder.resolve("analysis");
        assertThat(footfall("analyze", run.resolve("tracks.csv"), "--scenario", HALL, "--out", analysis)
                        .out())
                .startsWith("Tracks from a file");
        assertThat(TrackTable.read(analysis.resolve("tracks.csv")).spans())
                .isEqualTo(TrackTable.read(run.resolve("tracks.csv")).spans());
        assertThat(analysis.resolve("metrics.json")).doesNotExist();
        assertThat(footfall("score", analysis, "--truth", run).status()).isZero();
        assertThat(analysis.resolve("metrics.json")).content().contains("\"mota\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "run nowhere.yaml|nowhere.yaml: no such file",
                "run scenarios|scenarios: this is a folder",
                "run HALL --set duratoin=5|did you mean 'duration'?",
                "run HALL --set doors.west.line=[[1,4],[1,7]]|is not on the outline",
                "run HALL --set exhibits.0.at=[-3,2]|nobody can reach exhibit 'directory'",
                "run HALL --set rig=lost.yaml|no such file: lost.yaml",
                "run HALL --duration soon|expected a number",
                "run HALL --seed x|'x' is not a whole number",
                "run HALL --sed 2|did you mean '--seed'?",
                "rnu HALL|did you mean 'run'?",
                "run sensors/museum.yaml|a scenario is needed, but this is a rig",
                "optimize experiments/stress/noise.yaml|'footfall experiment'",
                "experiment HALL|'footfall run'",
                "run HALL --set floor={outline:1}|a colon needs a space",
                "run HALL --model best|the built-in models are",
                "track pom.xml|pom.xml: not an MCAP file",
                "analyze pom.xml|no header with the columns time,id,x,y"
            })
    void wrongInputGivesOneLineAndWritesNothing(String command, String message) {
        Path out = folder.resolve("out");
        Result result = footfall(Stream.concat(
                        Pattern.compile(" ").splitAsStream(command.replace("HALL", HALL)), Stream.of("--out", out))
                .toArray());
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains(message);
        assertThat(out).doesNotExist();
    }

    @Test
    void anEarlierRunIsNeverOverwritten() throws IOException {
        Path earlier = Files.writeString(folder.resolve("tracks.csv"), "mine");
        assertThat(footfall("run", HALL, "--out", folder).status()).isEqualTo(2);
        assertThat(earlier).hasContent("mine");
        assertThat(folder.resolve("run.json")).doesNotExist();
    }

    @Test
    void twoProcessesWriteTheSameBytes() throws IOException, InterruptedException {
        Process one = Terminal.spawn(
                folder,
                "-Duser.language=de",
                "run",
                "scenarios/museum.yaml",
                "--duration",
                90,
                "--out",
                folder.resolve("one"));
        Process two = Terminal.spawn(
                folder,
                "-XX:TieredStopAtLevel=1",
                "run",
                "scenarios/museum.yaml",
                "--duration",
                90,
                "--out",
                folder.resolve("two"));
        assertThat(List.of(one.waitFor(), two.waitFor())).containsOnly(0);
        try (Stream<Path> files = Files.walk(folder.resolve("one"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .hasSize(18)
                    .allSatisfy(file -> assertThat(file)
                            .hasSameBinaryContentAs(folder.resolve("two")
                                    .resolve(folder.resolve("one").relativize(file))));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anInterruptedRunLeavesReadableFilesMarkedIncomplete(boolean killed) throws IOException, InterruptedException {
        Path out = folder.resolve("out");
        Process process = Terminal.spawn(folder, "-Xmx256m", "run", HALL, "--duration", 500_000, "--out", out);
        try {
            // The two files are written by different threads.
            while (process.isAlive()
                    && Stream.of("tracks.csv", "truth/tracks.csv")
                            .anyMatch(file -> out.resolve(file).toFile().length() < 30_000)) {
                Thread.sleep(20);
            }
        } finally {
            if (killed) {
                process.destroyForcibly();
            } else {
                process.destroy();
            }
        }
        assertThat(process.waitFor()).isNotZero();
        assertThat(new RunFolder(out).manifest().complete()).isFalse();
        assertThat(out.resolve("metrics.json")).doesNotExist();
        assertThat(Footfall.score(out, out).tracking().truePositives()).isGreaterThan(400);
    }

    @Test
    void noShippedExperimentPassesForAnotherKindOfFile() {
        for (Path file : Input.filesUnder(Path.of("experiments"))) {
            Setting root = Yaml.read(file);
            if (root.keys().contains("study")) {
                assertThat(FileKind.of(root)).as(file.toString()).contains(FileKind.EXPERIMENT);
            }
        }
    }
}
