package org.footfall.simulation.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.math.Point;
import org.footfall.scenario.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordedArrivalsTest {
    @TempDir
    Path folder;

    /** Rows along x, at 1 m/s. */
    private static String track(int id, double start, double fromX, double toX, double y) {
        return IntStream.rangeClosed(0, (int) (10 * Math.abs(toX - fromX)))
                .mapToObj(k -> Text.format(
                        "%.1f,%d,%.2f,%.2f%n", start + k / 10.0, id, fromX + Math.signum(toX - fromX) * k / 10, y))
                .collect(Collectors.joining());
    }

    private String arrivals(String keys, String... tracks) throws IOException {
        Files.writeString(folder.resolve("real.csv"), "time,id,x,y\n" + String.join("", tracks));
        return "arrivals=[{tracks: real.csv, folder: '" + folder + "', " + keys + "}]";
    }

    private static List<Film.Shot> path(Film film, int id) {
        return film.shots().filter(shot -> shot.body().id() == id).toList();
    }

    @Test
    void eachPartyEntersAsItsTrackDidAndLeavesWhereItLed() throws IOException {
        // The first turns up near the east door and is lost there; the last is cut off on its way east.
        Film film = new Film(arrivals("", track(7, 100, 18, 16, 2), track(3, 102.5, 12, 1, 4), track(5, 118, 2, 5, 6)));
        assertThat(film.entryTimes()).containsExactly(0, 2.5, 18);
        assertThat(IntStream.of(1, 2, 3).mapToObj(id -> path(film, id).get(0).at()))
                .containsExactly(new Point(18, 2), new Point(12, 4), new Point(2, 6));
        assertThat(IntStream.of(1, 2, 3)
                        .mapToObj(id -> path(film, id))
                        .map(path -> Math.round(path.get(path.size() - 1).at().x())))
                .containsExactly(20L, 0L, 20L);
    }

    @Test
    void thoseWhosePlaceIsTakenEnterNearItOrWait() throws IOException {
        Film film = new Film(arrivals(
                "",
                IntStream.range(0, 40).mapToObj(id -> track(id, 0, 10, 19, 4)).toArray(String[]::new)));
        assertThat(film.frames.get(0)).hasSizeBetween(5, 39);
        assertThat(film.figures.left()).isEqualTo(40);
        assertThat(IntStream.rangeClosed(1, 40))
                .allMatch(id -> path(film, id).get(0).at().distance(10, 4) <= 1);
    }

    @Test
    void aMixMakesEachTrackAParty() throws IOException {
        assertThat(new Film(arrivals("mix: {pair: 1}", track(1, 0, 2, 19, 4))).pairs)
                .hasSize(1);
    }

    @Test
    void theResolvedScenarioOpensAgainAndNamesItsFile() throws IOException {
        Scenario scenario = Scenario.parse(Film.HALL, arrivals("", track(1, 0, 2, 19, 4)));
        assertThat(Scenario.parse(Yaml.write(scenario.resolved())).files()).containsExactly(folder.resolve("real.csv"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "from: west|4|exactly one of",
                "count: 3|4|'count' goes with",
                "per_minute: 3|4|'per_minute' goes with",
                "to: east|12|track 1 starts at"
            })
    void whatCannotBeMeantIsRefused(String keys, double y, String cause) throws IOException {
        String change = arrivals(keys, track(1, 0, 2, 19, y));
        assertThatThrownBy(() -> Scenario.parse(Film.HALL, change)).hasMessageContaining(cause);
    }
}
