package org.footfall.study.optimize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.footfall.app.cli.Terminal.footfall;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.footfall.analysis.visits.Wheelchair;
import org.footfall.io.Yaml;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Scenario;
import org.footfall.site.Exhibit;
import org.footfall.site.Scanner;
import org.footfall.site.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Geometry;

class OptimizationTest {
    /** Two rooms. Both exhibits hang side by side in the first. */
    private static final String ROOMS = """
        # Keep me.
        duration: 100
        floor: {outline: [[0, 0], [14, 0], [14, 6], [0, 6]], obstacles: [{polygon: [[6.9, 0], [7.1, 0], [7.1, 4.2], [6.9, 4.2]]}]}
        doors: [{id: west, line: [[0, 2], [0, 4]]}, {id: east, line: [[14, 2], [14, 4]]}]
        exhibits:
          - {id: "no", at: [2.6, 0.1], attraction: 0.7, dwell: 20}
          - {id: b, at: [4.2, 0.1], attraction: 0.7, dwell: 20}
        arrivals: [{from: west, to: [east], per_minute: 9, mix: {single: 1}}]
        """;

    @TempDir
    Path folder;

    private Path brief(String keys) throws IOException {
        Files.writeString(folder.resolve("rooms.yaml"), ROOMS);
        return Files.writeString(folder.resolve("brief.yaml"), "scenario: rooms.yaml\n" + keys);
    }

    @Test
    void twoExhibitsThatCrowdEachOtherAreMovedApart() throws IOException {
        Path brief = brief(
                "goal: least_crowding\nruns: 150\nseeds: 16\nexhibits: [{id: b, zone: [[0, 0], [14, 0], [14, 1], [0, 1]]}]");
        Path out = folder.resolve("out");
        assertThat(footfall("optimize", brief, "--out", out).succeeded().out()).contains("The gain is confirmed");
        Path file = out.resolve(Optimization.SCENARIO);
        assertThat(file)
                .content()
                .startsWith("# Keep me.")
                .contains("{id: \"no\", at: [2.6, 0.1], attraction: 0.7, dwell: 20}");
        Point moved = Scenario.load(file).site().exhibits().get(1).figure().middle();
        assertThat(moved.distance(2.6, 0.1)).isGreaterThan(3.2);
        assertThat(moved.y()).isLessThanOrEqualTo(1);

        String first = Files.readString(file);
        Files.delete(file);
        footfall("optimize", brief, "--out", out, "--threads", 1).succeeded();
        assertThat(file).hasContent(first);
        assertThat(footfall("optimize", brief, "--out", out, "--set", "runs=60").err())
                .contains("differs at 'brief.runs'");
    }

    @Test
    void twoRoomsNeedTwoScanners() throws IOException {
        Path brief = brief(
                "goal: fewest_scanners\ntarget: 0.85\nruns: 3\nseeds: 2\nset: [duration=60, exhibits=null]\nscanners: {count: 3, model: tim571, walls: [[[0, 0], [14, 0]]]}");
        assertThat(footfall("optimize", brief, "--out", folder.resolve("out"))
                        .succeeded()
                        .out())
                .contains("The target of 0.85 is reached");
        List<Scanner> scanners = Scenario.load(folder.resolve("out").resolve(Optimization.SCENARIO))
                .rig()
                .scanners();
        assertThat(scanners).extracting(scanner -> scanner.at().x() < 7).containsExactlyInAnyOrder(true, false);
        assertThat(scanners).allMatch(scanner -> scanner.at().y() < 0.5);
    }

    @Test
    void noLayoutBreaksAClearanceOrShutsAWheelchairOut() {
        ScenarioEdits draft = new ScenarioEdits(Path.of("scenarios/museum.yaml"), List.of());
        Layouts layouts = new Layouts(draft, Yaml.parse("brief", "clearance: 1.2"));
        RandomStream dice = new RandomStream(1);
        for (int k = 0; k < 12; k++) {
            Site site = draft.with(
                            layouts.nearest(layouts.random(dice)).orElseThrow().changes())
                    .site();
            assertThat(Wheelchair.survey(site).values()).containsOnly(new Wheelchair.Access(true, true));
            for (Exhibit one : site.exhibits()) {
                Geometry place = one.figure().geometry();
                assertThat(site.doors())
                        .allMatch(door -> door.figure().geometry().distance(place) > 1.19);
                assertThat(site.exhibits().stream()
                                .filter(other ->
                                        !other.equals(one) && other.figure().closed()))
                        .allMatch(other -> other.figure().geometry().distance(place) > 1.19);
            }
        }
    }

    @Test
    void exhibitsWithNumbersForIdsMoveAsThemselves() throws IOException {
        Path file = Files.writeString(
                folder.resolve("rooms.yaml"), ROOMS.replace("\"no\"", "1").replace("id: b", "id: 2"));
        ScenarioEdits draft = new ScenarioEdits(file, List.of());
        Layouts layouts = new Layouts(draft, Yaml.parse("brief", "exhibits: [{id: 2}]"));
        Layouts.Layout layout = layouts.nearest(List.of(new Point(2.6, 0.1), new Point(11, 0.1)))
                .orElseThrow();
        assertThat(draft.with(layout.changes()).site().exhibits())
                .extracting(exhibit -> Math.round(exhibit.figure().middle().x()))
                .containsExactly(3L, 11L);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "goal: least_crowdin | did you mean 'least_crowding'",
                "goal: even_spread\\nexhibits: [{id: c}] | unknown fixed exhibit 'c'",
                "goal: even_spread\\nzone: [[9, 2], [11, 2], [11, 3]] | exhibit 'no' has no place in this zone on a wall",
                "goal: best_tracking | scanners.count: this key is needed",
                "goal: best_tracking\\nscanners: {count: 2, walls: [[[10, 3], [11, 3]]]} | room for 0 scanners"
            })
    void aWrongBriefIsRefusedBeforeAnythingIsWritten(String keys, String message) throws IOException {
        assertThat(footfall("optimize", brief(keys.replace("\\n", "\n")), "--out", folder.resolve("out"))
                        .err())
                .contains("brief.yaml", message);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void aLayoutDoesNotDifferFromItself() throws IOException {
        brief("");
        Path copy = Files.copy(folder.resolve("rooms.yaml"), folder.resolve("copy.yaml"));
        assertThat(footfall("compare", folder.resolve("rooms.yaml"), copy, "--seeds", 3, "--out", folder.resolve("out"))
                        .succeeded()
                        .out())
                .containsPattern("layout copy( +0.000 \\+/- 0.000){5}");
    }
}
