package org.footfall.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.footfall.app.cli.Terminal.footfall;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Json;
import org.footfall.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Whole commands on files and computers as people have them, and on input past the limits. */
class OrdinaryFilesTest {
    private static final String ROOM =
            "floor: {outline: [[0, 0], [9, 0], [9, 6], [0, 6]]}\ndoors: [{id: IN, line: [[0, 1], [0, 3]]}]\n";

    @TempDir
    Path folder;

    private Map<String, String> runIn(Locale locale, Path scenario) {
        Locale usual = Locale.getDefault();
        Locale.setDefault(locale);
        try {
            Path out = folder.resolve("run in " + locale);
            footfall("run", scenario, "--input", "SIMULATED", "--out", out).succeeded();
            return Terminal.checksums(out);
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void theLocaleChangesNoByte() throws IOException {
        Path scenario = Files.writeString(folder.resolve("my room.yaml"), ROOM + """
            DURATION: 12.5
            EXHIBITS: [{ID: no, at: [2, 5.9], INDUCES: [PROXIMITY]}, {id: 01, at: [3, 0.1]}]
            arrivals: [{from: IN, count: 3, MIX: {PAIR: 1}}]
            rig: {scanners: [{model: TIM571, at: [0.2, 0.2], heading: 45}]}
            """);
        Map<String, String> plain = runIn(Locale.ROOT, scenario);
        assertThat(runIn(Locale.GERMANY, scenario)).isEqualTo(plain);
        assertThat(runIn(Locale.forLanguageTag("tr-TR"), scenario)).isEqualTo(plain);
        assertThat(folder.resolve("run in de_DE/exhibits.csv")).content().contains("\nno,", "\n01,");
    }

    @Test
    void namesAndTimesOfDayGoThroughAnAnalysis() throws IOException {
        String rows = IntStream.range(0, 100)
                .mapToObj(k -> Text.format(
                        "2024-03-05 10:00:%04.1f;Zoë;%.2f;0\r\n2024-03-05 10:00:%1$04.1f;Ali;%2$.2f;0.7\r\n",
                        k / 10.0, 0.12 * k))
                .collect(Collectors.joining());
        Path tracks =
                Files.writeString(folder.resolve("day 1.csv"), "Hall\r\nTime;ID;X;Y\r\n" + rows.replace('.', ','));
        Path labels = Files.writeString(folder.resolve("labels.csv"), "A;B;Relation\nZoë;Ali;Side by side");
        Path out = folder.resolve("out");
        footfall("analyze", tracks, "--labels", labels, "--out", out).succeeded();
        assertThat(out.resolve("ids.csv")).usingCharset(StandardCharsets.UTF_8).hasContent("id,name\n1,Ali\n2,Zoë");
        assertThat(out.resolve("pairs.csv")).content().contains("1,2,side_by_side");
        assertThat(Json.read(out.resolve(Metrics.FILE), Metrics.class)
                        .coherence()
                        .f1())
                .isEqualTo(1);
    }

    static Stream<Arguments> pastALimit() {
        return Stream.of(
                Arguments.of("300000 keys and values", "a.yaml", "a: [" + "1,".repeat(300_001) + "]"),
                Arguments.of("32 levels", "a.yaml", "[".repeat(100_000)),
                Arguments.of(
                        "limit of 200000",
                        "a.yaml",
                        ROOM + "arrivals:\n" + "- {area: [[1, 1], [8, 1], [8, 5]], count: 150000}\n".repeat(2)),
                Arguments.of(
                        "limit of 5000000",
                        "a.yaml",
                        ROOM + "duration: 600000\narrivals: [{from: IN, per_minute: 1000}]"),
                Arguments.of(
                        "about 6000000 parties",
                        "a.yaml",
                        ROOM
                                + "duration: 600000\narrivals: [{from: IN, per_minute: [[0, 0], [300000, 1200], [300000, 600], [900000, 600]]}]"),
                Arguments.of("in the first 50 lines", "a.csv", ("t,".repeat(400_000) + "\n").repeat(3) + "time,id,x,y"),
                Arguments.of("decimals take a point", "a.yaml", ROOM + "exhibits: [{at: [2, 2], attraction: 0,5}]"),
                Arguments.of(
                        "1100000 beams",
                        "a.yaml",
                        "scanners:\n"
                                + "- {at: [1, 1], model: {beams: 100000, step: 0.001, rate: 9, max_range: 9}}\n"
                                        .repeat(11)),
                Arguments.of("a line is longer", "a.csv", "time,id,x,y\n" + ",".repeat(1_100_000)),
                Arguments.of("a quote is never closed", "a.csv", "time,id,x,y\n\"" + "0,1,0,0\n".repeat(200_000)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void pastALimit(String message, String name, String text) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        Terminal.Result result = name.endsWith("csv")
                ? footfall("analyze", file, "--out", folder.resolve("out"))
                : footfall("check", file);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message).hasLineCount(1);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void estimatesInFramesAndCentimetresAreScoredWithTheirInterest() throws IOException {
        Path truth = Files.createDirectory(folder.resolve("true"));
        Path found = Files.createDirectory(folder.resolve("found"));
        Files.writeString(truth.resolve("tracks.csv"), "time,id,x,y\n1,1,2,0\n1.1,1,2.1,0");
        Files.writeString(truth.resolve("interest.csv"), "time,id,target\n1,1,door\n1.1,1,vase");
        Files.writeString(found.resolve("tracks.csv"), "time,id,x,y\n20,5,200,0\n22,5,210,0");
        Files.writeString(found.resolve("interest.csv"), "time,id,target\n20,5,door\n22,5,vase");
        footfall("score", found, "--truth", truth, "--frame-rate", 20, "--unit", 0.01)
                .succeeded();
        Metrics metrics = Json.read(found.resolve(Metrics.FILE), Metrics.class);
        assertThat(metrics.tracking().mota()).isEqualTo(1);
        assertThat(metrics.interest().accuracy()).isEqualTo(1);
    }

    @Test
    void tracksOnAnotherClockOrOtherAxesAreNotTakenSilently() throws IOException {
        Path truth = Files.writeString(folder.resolve("true.csv"), "time,id,x,y\n1,1,2,3\n1.1,1,2.1,3");
        Path late = Files.writeString(folder.resolve("late.csv"), "time,id,x,y\n1700000001,1,2,3");
        assertThat(footfall("score", late, "--truth", truth).err())
                .contains("start at 1700000001 s and the truth's at 1 s");
        Path mirrored = Files.writeString(folder.resolve("mirrored.csv"), "time,id,x,y\n1,1,2,-3\n1.1,1,2.1,-3");
        assertThat(footfall("score", mirrored, "--truth", truth, "--json")
                        .succeeded()
                        .err())
                .contains("origin and axes");
        assertThat(footfall("score", truth, "--truth", truth, "--json")
                        .succeeded()
                        .err())
                .isEmpty();
        Path room = Files.writeString(folder.resolve("room.yaml"), ROOM);
        assertThat(footfall("analyze", mirrored, "--scenario", room, "--out", folder.resolve("out"))
                        .succeeded()
                        .out())
                .contains("outside the scenario's floor");
    }

    @Test
    void aFloorThatNobodyComesToIsNoted() throws IOException {
        Path room = Files.writeString(
                folder.resolve("room.yaml"), ROOM.lines().findFirst().orElseThrow());
        assertThat(footfall("check", room).succeeded().out()).contains("nobody comes");
    }
}
