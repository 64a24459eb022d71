package org.footfall.simulation.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.footfall.io.InputException;
import org.footfall.io.Yaml;
import org.footfall.run.Simulation;
import org.footfall.scenario.Scenario;
import org.footfall.track.Primitive;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnBehaviourTest {
    private static final String CARELESS = """
            import org.footfall.math.Point;
            import org.footfall.simulation.behaviour.*;
            import org.footfall.track.Primitive;
            public class Careless implements Behaviour {
                String does;
                public void configure(Parameters given) {
                    does = given.text("does", "nothing");
                    if (given.flag("breaks", false)) throw new IllegalStateException("broken");
                }
                public Primitive decide(PartyView party, ExhibitView target) {
                    switch (does) {
                        case "throw" -> throw new IllegalStateException("lost");
                        case "nan" -> party.walkTo(new Point(Double.NaN, 1), 1);
                        case "race" -> party.members().get(0).move(30, 40, new Point(0, 0));
                        case "stray" -> party.walkTo(new Point(19, -50), 1);
                        case "dither" -> { return Primitive.APPROACH; }
                        default -> {}
                    }
                    return Primitive.PROXIMITY;
                }
            }
            """;

    @TempDir
    static Path folder;

    @BeforeAll
    static void compile() throws IOException {
        FileUtils.copyDirectory(new File("examples/behaviour"), folder.toFile());
        Files.writeString(folder.resolve("Careless.java"), CARELESS);
        Path list = folder.resolve("META-INF/services/org.footfall.simulation.behaviour.Behaviour");
        Files.writeString(list, Files.readString(list) + "Careless\n");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                folder.resolve("StepBack.java").toString(),
                                folder.resolve("Careless.java").toString()))
                .isZero();
    }

    private static Film poster(String behaviour, String settings, String arrival) {
        return new Film(
                "duration=400",
                "exhibits=[{id: poster, at: [10, 8], attraction: 1, " + settings + ", behaviour: {jar: '" + folder
                        + "', " + behaviour + "}}]",
                "arrivals=[{from: west, " + arrival + "}]");
    }

    @Test
    void theExampleRunsAlikeFromItsResolvedText() {
        Scenario scenario = Scenario.load(folder.resolve("gallery.yaml"));
        assertThat(scenario.files()).contains(folder.resolve("StepBack.class"));
        List<Simulation> runs = List.of(
                new Simulation(scenario, 1), new Simulation(Scenario.parse(Yaml.write(scenario.resolved())), 1));
        runs.forEach(run -> run.run(time -> true));
        assertThat(runs.get(0).figures()).isEqualTo(runs.get(1).figures());
        assertThat(runs.get(0).bodies()).isEqualTo(runs.get(1).bodies());
        assertThat(runs.get(0).figures().left()).isGreaterThan(15);
        assertThat(runs.get(0).figures().stuck()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"1", "2.5"})
    void theExampleStepsBackAsFarAsItsParameterSays(double metres) {
        Film film = poster(
                "java: StepBack, parameters: {after: 4, metres: " + metres + "}",
                "dwell: 100",
                "count: 1, mix: {single: 1}");
        double[] distances = film.showing("poster", Primitive.PROXIMITY)
                .mapToDouble(shot -> shot.at().distance(10, 8))
                .toArray();
        assertThat(distances[10]).isCloseTo(0.9, within(0.5));
        assertThat(distances[distances.length - 1]).isCloseTo(0.9 + metres, within(0.5));
    }

    @Test
    void capacityAndDwellHoldForABehaviourThatNeverEnds() {
        Film film = poster(
                "java: Careless",
                "dwell: 5, capacity: 2",
                "per_minute: 8, mix: {single: 2, group: 1, pushed_wheelchair: 1}");
        assertThat(film.frames.stream()
                        .mapToLong(frame -> frame.stream()
                                .filter(shot -> shot.shows("poster", Primitive.PROXIMITY))
                                .count())
                        .max())
                .hasValue(2);
        double[] stays = film.secondsShowing("poster", Primitive.PROXIMITY);
        assertThat(stays).hasSizeGreaterThan(30);
        assertThat(Arrays.stream(stays).average().orElseThrow()).isCloseTo(5, within(1.5));
    }

    @Test
    void nobodyViewsFromAfarOrHoldsAPlaceForEver() {
        Film strays = poster("java: Careless, parameters: {does: stray}", "dwell: 100", "count: 1, mix: {single: 1}");
        assertThat(strays.showing("poster", Primitive.PROXIMITY))
                .isNotEmpty()
                .allMatch(shot -> shot.at().distance(10, 8) < 7);
        assertThat(strays.showing("poster", Primitive.APPROACH))
                .anyMatch(shot -> shot.at().distance(10, 8) > 9);
        assertThat(strays.figures.throughWall()).isZero();
        Film dithers = poster("java: Careless, parameters: {does: dither}", "dwell: 5", "count: 1, mix: {single: 1}");
        assertThat(dithers.secondsShowing("poster", Primitive.PROXIMITY)).isEmpty();
        assertThat(dithers.figures.left()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            java: StepBak                               | unknown class 'StepBak'.*StepBack.*
            java: StepBack, parameters: {metres: 9}     | parameters.metres.*9 is out of range; allowed: 0 to 3
            java: StepBack, parameters: {metres: far}   | parameters.metres.*expected a number.*
            java: StepBack, parameters: {meters: 1}     | unknown key 'meters'.*metres.*
            java: Careless, parameters: {breaks: true}  | 'Careless' failed on its parameters: .*broken at .*Careless.java:8.
            java: Careless, parameters: {does: throw}   | 'Careless' failed at [0-9.]+ s: .*lost at .*Careless.java:12.
            java: Careless, parameters: {does: nan}     | is not a place at .*Careless.java:13.
            java: Careless, parameters: {does: race}    | 50.00 m/s is out of range.*Careless.java:14.
            """)
    void aFaultNamesItsPlaceAndCause(String behaviour, String message) {
        assertThatThrownBy(() -> poster(behaviour, "dwell: 5", "count: 1"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("behaviour")
                .hasMessageMatching(".*" + message);
    }
}
