package org.footfall.analysis.visits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.footfall.scenario.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The truth's stays, and capacity. */
class StaysTest {
    private static final String[] EXHIBITS = {
        "at: [8, 9.9]",
        "at: [8, 7], induces: [approach, follow]",
        "polygon: [[7, 6], [9, 6], [9, 7], [7, 7]], induces: [approach, proximity, follow]",
        "path: [[4, 7], [12, 7], [12, 3]], body: person",
        "path: [[4, 7], [12, 7]], pause: 20, induces: [approach, proximity]"
    };

    @TempDir
    Path folder;

    private VisitFigures truth(String name, String... changes) {
        return Sample.ofTruth(Sample.scenario(name, changes), 1, folder)
                .checked()
                .visits()
                .truth();
    }

    @Test
    void thoseWhoWaitAtACounterAreNotItsViewers() {
        VisitFigures.OfExhibit counter = truth("counter").exhibits().get("counter");
        assertThat(counter.stopped()).isBetween(4, 8);
        assertThat(counter.peakViewers()).isEqualTo(1);
    }

    @Test
    void thoseWhoFindTheOnePlaceTakenAreTurnedAway() {
        VisitFigures.OfExhibit one = truth("one-place").exhibits().get("vr");
        assertThat(one.turnedAway()).isGreaterThan(50).isCloseTo(one.passed() - one.stopped(), within(3));
    }

    @Test
    void anExhibitThatHoldsNobodyTurnsNobodyAway() {
        assertThat(truth("one-place", "duration=300", "exhibits.0.induces=approach")
                        .turnedAway())
                .isZero();
    }

    @Test
    void groupsOfFourNeverPutMoreThanTwoInTwoPlaces() {
        assertThat(truth("two-places").exhibits().get("vr").peakViewers()).isEqualTo(2);
    }

    @Test
    void theBackRowsOfAFilmAreViewersToo() {
        assertThat(truth("film").exhibits().get("film").stopped()).isBetween(24, 30);
    }

    @Test
    void theVideoThatFewSeeIsTheMostMissed() {
        Map<String, VisitFigures.OfExhibit> exhibits = truth("exhibition").exhibits();
        assertThat(Collections.min(
                        exhibits.keySet(),
                        Comparator.comparing(id -> exhibits.get(id).stoppedShare())))
                .isEqualTo("video");
        assertThat(exhibits.get("video").stoppedShare()).isLessThan(0.15);
        assertThat(exhibits.get("tickets").peakViewers()).isEqualTo(2);
        assertThat(folder.resolve(Visits.EXHIBITS))
                .content()
                .contains(",stopped_share\n")
                .containsPattern("\nvideo,truth,.*,0\\.[01]\\d\\d\n");
    }

    @ParameterizedTest
    @CsvSource({
        "0, group_of_5, 2, 5",
        "0, pushed_wheelchair, 1, 2",
        "0, pushed_wheelchair, 2, 2",
        "0, cart_with_companion, 2, 2",
        "1, group_of_3, 1, 3",
        "3, group_of_4, 2, 4"
    })
    void aPartyTakesTurnsUntilAllItsPeopleHaveViewed(int exhibit, String party, int capacity, int people) {
        VisitFigures figures = truth(
                "two-places",
                "duration=400",
                "exhibits=[{id: x, attraction: 1, dwell: 15, capacity: " + capacity + ", " + EXHIBITS[exhibit] + "}]",
                "arrivals=[{from: in, to: [out], count: 1, mix: {" + party + ": 1}}]");
        assertThat(figures.exhibits().get("x").stopped()).isEqualTo(people);
        assertThat(figures.exhibits().get("x").peakViewers()).isEqualTo(capacity);
        assertThat(folder.resolve("truth/stays.csv")).content().matches("[a-z,]+\n\\d+,(\\d+),.*\n(\\d+,\\1,.*\n)+");
    }

    static IntStream seeds() {
        return IntStream.range(0, 15);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void capacityIsNeverExceededAndEverybodyLeaves(int seed) {
        int capacity = 1 + new Random(1000L * seed).nextInt(5);
        Scenario scenario = Sample.scenario(
                "two-places",
                "duration=700",
                "exhibits=[{id: x, attraction: 1, dwell: 10, capacity: " + capacity + ", "
                        + EXHIBITS[seed % EXHIBITS.length] + "}]",
                "arrivals=[{from: in, to: [out], per_minute: [[200, 6], [200, 0]], mix: {single: 2, pair: 1, group: 1, pushed_wheelchair: 1, wheelchair: 1, cart_with_companion: 1}}]");
        Sample sample = Sample.ofTruth(scenario, seed, folder).checked();
        assertThat(sample.visits().truth().exhibits().get("x").peakViewers()).isBetween(1, capacity);
        var crowd = sample.run().metrics().orElseThrow().crowd();
        assertThat(crowd.left())
                .isEqualTo(crowd.bodies() - scenario.site().movingExhibits().size());
    }
}
