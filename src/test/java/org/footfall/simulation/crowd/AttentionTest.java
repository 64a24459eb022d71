package org.footfall.simulation.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.footfall.math.Point;
import org.footfall.track.Kind;
import org.footfall.track.Primitive;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttentionTest {
    private static final Point POSTER = new Point(10, 8);
    private static final String TRICKLE = "arrivals=[{from: west, per_minute: 3, mix: {single: 1}}]";

    private static Film poster(String settings, String... changes) {
        return new Film(Stream.concat(
                        Stream.of(TRICKLE, "exhibits=[{id: poster, at: [10, 8], " + settings + "}]"),
                        Arrays.stream(changes))
                .toArray(String[]::new));
    }

    @Test
    void attractionIsTheShareWhoStopAndDwellIsTheirSkewedMeanStay() {
        Film film = poster("attraction: 0.4, dwell: 10", "duration=8000");
        double[] stays = film.secondsShowing("poster", Primitive.PROXIMITY);
        assertThat((double) stays.length / film.figures.bodies()).isCloseTo(0.4, within(0.07));
        assertThat(Arrays.stream(stays).average().orElseThrow())
                .isCloseTo(10, within(1.3))
                .isGreaterThan(1.08 * stays[stays.length / 2]);
    }

    @Test
    void theyHeadForItAndThenStandFacingIt() {
        Film film = poster("attraction: 1, dwell: 15", "duration=400");
        assertThat(Film.median(film.showing("poster", Primitive.APPROACH).mapToDouble(shot -> shot.angleTo(POSTER))))
                .isLessThan(0.35);
        assertThat(Film.median(film.showing("poster", Primitive.PROXIMITY).mapToDouble(shot -> shot.angleTo(POSTER))))
                .isLessThan(0.05);
        assertThat(Film.median(film.showing("poster", Primitive.PROXIMITY).mapToDouble(Film.Shot::speed)))
                .isZero();
        assertThat(Film.median(film.showing("poster", Primitive.PROXIMITY)
                        .mapToDouble(shot -> shot.at().distance(POSTER))))
                .isBetween(0.7, 1.3);
    }

    @Test
    void onlyTheThoroughFindWhatIsOutOfSight() {
        String screen =
                "floor.obstacles=[{line: [[6, 8], [6, 6.5], [13, 6.5], [13, 7.2]]}, {line: [[12, 8], [12, 7.2]]}]";
        Function<Integer, Film> visitors = thoroughness -> poster(
                "attraction: 1, dwell: 3", screen, "duration=300", "arrivals.0.profile.thoroughness=" + thoroughness);
        assertThat(visitors.apply(0).secondsShowing("poster", Primitive.APPROACH))
                .isEmpty();
        assertThat(visitors.apply(1).secondsShowing("poster", Primitive.PROXIMITY))
                .hasSizeGreaterThan(8);
    }

    @Test
    void attractionFollowsItsTimeline() {
        Film film = poster("attraction: [[200, 0], [200, 1]], dwell: 5", "duration=400");
        assertThat(film.showing("poster", Primitive.APPROACH)
                        .findFirst()
                        .orElseThrow()
                        .tick())
                .isBetween(2000L, 2600L);
    }

    @Test
    void atAFullExhibitSomeWaitAndSomePassOn() {
        Film film = poster("attraction: 1, dwell: 5000, capacity: 1", "duration=900");
        assertThat(film.secondsShowing("poster", Primitive.PROXIMITY)).hasSize(1);
        double[] approaches = film.secondsShowing("poster", Primitive.APPROACH);
        assertThat(approaches[approaches.length - 1]).isLessThan(160);
        assertThat((double) film
                                .showing("poster", Primitive.APPROACH)
                                .filter(shot -> shot.speed() == 0 && shot.at().distance(POSTER) < 4)
                                .collect(Collectors.groupingBy(
                                        shot -> shot.body().id(), Collectors.counting()))
                                .values()
                                .stream()
                                .filter(ticks -> ticks > 5)
                                .count()
                        / film.figures.bodies())
                .isBetween(0.3, 0.7);
    }

    @Test
    void aGroupDecidesTogetherAndSeesEachExhibitOnce() {
        Film film = poster("attraction: 1, dwell: 10", "arrivals=[{from: west, count: 1, mix: {group_of_4: 1}}]");
        assertThat(film.frames)
                .allSatisfy(frame -> assertThat(frame.stream()
                                .map(shot -> shot.interest().target())
                                .distinct())
                        .hasSizeLessThan(2));
        assertThat(film.secondsShowing("poster", Primitive.PROXIMITY)).hasSize(4);
        assertThat(film.figures.left()).isEqualTo(4);
    }

    @Test
    void theNearerAndTheMoreAttractiveComeFirst() {
        Function<String, String> first = exhibits -> new Film(TRICKLE, "exhibits=[" + exhibits + "]")
                .shots()
                .findFirst()
                .orElseThrow()
                .interest()
                .target();
        assertThat(first.apply("{id: far, at: [12, 8], attraction: 1}, {id: near, at: [4, 8], attraction: 1}"))
                .isEqualTo("near");
        assertThat(first.apply("{id: dull, at: [7, 0], attraction: 0.6}, {id: fine, at: [8, 8], attraction: 1}"))
                .isEqualTo("fine");
    }

    @Test
    void tiredVisitorsStopLess() {
        // The second exhibit wakes up when the visitors have been at the first for about an hour.
        Film film = new Film(
                "duration=5000",
                "arrivals=[{from: west, count: 20, mix: {single: 1}}]",
                "exhibits=[{id: long, polygon: [[5, 3], [9, 3], [9, 5], [5, 5]], attraction: 1, dwell: 3000}, {id: late, at: [14, 8], attraction: [[100, 0], [100, 1]], dwell: 2}]");
        assertThat(film.figures.left()).isGreaterThan(12);
        assertThat(film.secondsShowing("late", Primitive.PROXIMITY).length).isBetween(1, 10);
    }

    @Test
    void aStillExhibitThatInducesFollowingIsCircled() {
        Film film = new Film(
                "arrivals=[{from: west, count: 1, mix: {single: 1}}]",
                "exhibits=[{id: bust, at: [10, 4], attraction: 1, dwell: 200, induces: [approach, follow]}]");
        List<Film.Shot> circling = film.showing("bust", Primitive.FOLLOW).toList();
        assertThat(circling.stream()
                        .map(shot -> (shot.body().x() > 10 ? "E" : "W")
                                + (shot.body().y() > 4 ? "N" : "S"))
                        .distinct())
                .hasSize(4);
        assertThat(Film.median(circling.stream().mapToDouble(shot -> shot.at().distance(10, 4))))
                .isBetween(1.0, 1.7);
        assertThat(film.secondsShowing("bust", Primitive.PROXIMITY)).isEmpty();
    }

    @Test
    void anExhibitThatInducesOnlyApproachHoldsNobody() {
        Film film = poster("attraction: 1, induces: approach");
        assertThat(film.secondsShowing("poster", Primitive.APPROACH)).isNotEmpty();
        assertThat(film.secondsShowing("poster", Primitive.PROXIMITY)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"wheelchair, WHEELCHAIR", "person, PERSON"})
    void followersKeepPaceWithWhatMoves(String body, Kind kind) {
        Film film = new Film(
                "arrivals=[{from: west, count: 2, mix: {single: 1}}]",
                "exhibits=[{path: [[4, 2], [16, 2], [16, 6], [4, 6]], speed: 0.6, pause: 4, body: " + body
                        + ", attraction: 1, dwell: 500}]");
        assertThat(film.frames.get(0).get(0).body().kind()).isEqualTo(kind);
        assertThat(film.shots().filter(shot -> shot.body().id() == 1))
                .anyMatch(shot -> shot.at().distance(16, 6) < 0.7);
        assertThat(Film.median(film.showing("#1", Primitive.FOLLOW).mapToDouble(Film.Shot::speed)))
                .isCloseTo(0.6, within(0.1));
        assertThat(Film.median(film.showing("#1", Primitive.FOLLOW)
                        .mapToDouble(shot -> shot.at()
                                .distance(film.frames
                                        .get((int) shot.tick())
                                        .get(0)
                                        .at()))))
                .isBetween(1.0, 1.7);
        assertThat(film.secondsShowing("#1", Primitive.PROXIMITY)).hasSize(2);
    }
}
