package org.footfall.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.footfall.io.InputException;
import org.footfall.io.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioTest {
    private static final String GALLERY = """
            floor:
              outline: [[0, 0], [12, 0], [12, 8], [0, 8]]
              obstacles:
                - {id: pillar, polygon: [[5, 3], [5.6, 3], [5.6, 3.6], [5, 3.6]]}
            doors:
              - {id: west, line: [[0, 3], [0, 5]]}
              - {id: east, line: [[12, 3], [12, 5]]}
            exhibits:
              - {id: no, at: [8, 7.8], attraction: 0.5, dwell: 30}
            arrivals:
              - {from: west, to: [east], per_minute: 12, mix: {single: 0.5, pair: 0.25, cart: 0.18, wheelchair: 0.07}}
              - {area: [[1, 1], [3, 1], [3, 3], [1, 3]], count: 5, to: [east], mix: {single: 1}}
            rig:
              scanners:
                - {id: 01, model: utm-30lx, at: [0.2, 0.2], heading: 45}
            """;

    @Test
    void idsKeepTheirSpelling() {
        Scenario scenario = Scenario.parse(GALLERY);
        assertThat(scenario.attractions().get(0).id()).isEqualTo("no");
        assertThat(scenario.rig().scanners().get(0).id()).isEqualTo("01");
    }

    @Test
    void theOutlineIsEnough() {
        assertThat(Scenario.parse("floor: {outline: [[0, 0], [4, 0], [0, 3]]}")
                        .site()
                        .floor()
                        .getArea())
                .isEqualTo(6);
    }

    @Test
    void theResolvedScenarioLoadsAsItself() {
        String resolved = Json.pretty(Scenario.parse(GALLERY, "rig.scanners.01.model.noise.sigma=0.03")
                .resolved());
        assertThat(resolved).contains("\"sigma\": 0.03", "\"duration\": 600.0", "\"beams\": 1081");
        assertThat(Json.pretty(Scenario.parse(resolved).resolved())).isEqualTo(resolved);
    }

    @Test
    void readsJsonWithTabsABomAndCapitals() {
        assertThat(Scenario.parse(
                                "\uFEFF{\r\n\t\"Duration\": 5,\r\n\t\"floor\": {\"outline\": [[0,0],[4,0],[0,3]]}\r\n}")
                        .duration())
                .isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "attraction:|atraction:|scenario:9: exhibits[0].atraction: unknown key 'atraction'; did you mean 'attraction'?",
                "outline:|outlin:|scenario:2: floor.outlin: unknown key 'outlin'; did you mean 'outline'?",
                "[[0, 3], [0, 5]]|[[1, 3], [1, 5]]|scenario:6: doors[0].line: door 'west' is not on the outline: (1.00, 3.00) is 1.00 m from it",
                "[[0, 3], [0, 5]]|[[0, 1], [1, 0]]|must run along one straight wall",
                "[[0, 3], [0, 5]]|[[0, 3], [0, 3.6]]|door 'west' at (0.00, 3.30), 0.60 m wide, is too narrow or blocked for a",
                "at: [8, 7.8]|at: [5.3, 3.3]|scenario:9: exhibits[0]: nobody can reach exhibit 'no'",
                "at: [8, 7.8]|at: [8, 9]|nobody can reach exhibit 'no'",
                "polygon: [[5, 3], [5.6, 3], [5.6, 3.6], [5, 3.6]]|line: [[7, 8], [7, 6], [9, 6], [9, 8]]|nobody can reach exhibit 'no'",
                "polygon: [[5, 3], [5.6, 3], [5.6, 3.6], [5, 3.6]]|line: [[6, 0], [6, 8]]|there is no way to door 'east'",
                "from: west|from: wets|unknown door 'wets'; did you mean 'west'?",
                "per_minute: 12|per_minute: -1|arrivals[0].per_minute: -1 is out of range; allowed: 0 to 10000",
                "dwell: 30|dwell: .nan|expected a number",
                "count: 5|count: 500|has room for",
                "id: east|id: west|already called 'west'",
                "utm-30lx|utm30lx|did you mean 'utm-30lx'?",
                "at: [0.2, 0.2]|at: [-1, 0.2]|outside the outline",
                "[12, 8], [0, 8]]|[0, 8], [12, 8]]|crosses or touches itself at (6.00, 4.00)",
                "floor:|\"format: 2\nfloor:\"|format 2 needs a newer footfall",
                "doors:|doors: [|not valid YAML"
            })
    void wrongInputIsNamed(String original, String wrong, String message) {
        assertThatThrownBy(() -> Scenario.parse(GALLERY.replace(original, wrong)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aMisspeltChangeIsNamed() {
        assertThatThrownBy(() -> Scenario.parse(GALLERY, "arrivals.0.per_minte=3"))
                .hasMessage(
                        "--set arrivals.0.per_minte=3: arrivals[0].per_minte: unknown key 'per_minte'; did you mean 'per_minute'?");
    }

    @Test
    void anAliasBombIsRefused() {
        StringBuilder bomb = new StringBuilder("a0: &a0 [x, x, x, x, x, x, x, x]\n");
        for (int level = 1; level < 12; level++) {
            bomb.append("a" + level + ": &a" + level + " [" + ("*a" + (level - 1) + ", ").repeat(8) + "]\n");
        }
        assertThatThrownBy(() -> Scenario.parse(bomb.toString())).hasMessageContaining("more than the limit");
    }

    @Test
    void obstaclesMayTouchOverlapAndHaveNoWidth() {
        Scenario scenario = Scenario.parse(GALLERY, """
                floor.obstacles=[{polygon: [[4, -1], [6, -1], [6, 2], [4, 2]]}, {polygon: [[5, 1], [7, 1], [7, 3], [5, 3]]},
                  {polygon: [[9, 0], [9, 1], [9, 2]]}, {line: [[3, 8], [3, 6]]}]""");
        assertThat(scenario.site().floor().getArea()).isCloseTo(96 - 4 - 4 + 1, within(1e-9));
    }

    @Test
    void everyShippedScenarioAndModelLoads() throws IOException {
        try (Stream<Path> scenarios = Files.list(Path.of("scenarios"));
                Stream<Path> models = Files.list(Path.of("sensors/models"))) {
            assertThat(scenarios.map(file -> Scenario.load(file).rig()))
                    .hasSizeGreaterThan(2)
                    .doesNotContainNull();
            assertThat(models.map(file -> Scenario.parse(
                            GALLERY,
                            "rig.scanners.0.model="
                                    + file.getFileName().toString().replace(".yaml", ""))))
                    .hasSizeGreaterThan(2);
        }
    }
}
