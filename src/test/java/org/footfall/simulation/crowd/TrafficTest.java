package org.footfall.simulation.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.footfall.math.Point;
import org.footfall.track.Primitive;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Turns, yielding and detours, in the hall of {@link Film}. */
class TrafficTest {
    private static final String CROWD =
            "arrivals=[{area: [[1, 0], [7, 0], [7, 4], [1, 4]], count: 80, mix: {single: 1}, to: %s}]";

    /** Where each body was when it first passed some x. */
    private static Collection<Point> crossings(Film film, double x) {
        return film.shots()
                .filter(shot -> shot.body().x() > x)
                .collect(Collectors.toMap(shot -> shot.body().id(), Film.Shot::at, (first, later) -> first))
                .values();
    }

    @Test
    void aQueueSendsSomeThroughAFartherDoorway() {
        String wall = "floor.obstacles=[{line: [[10, 0], [10, 1.6]]}, {line: [[10, 2.4], [10, 6.8]]}]";
        String exit = "doors.east.line=[[20, 0], [20, 3]]";
        Film crowd = new Film(wall, exit, CROWD.formatted("east"));
        assertThat(crossings(crowd, 10))
                .hasSize(80)
                .filteredOn(at -> at.y() > 6)
                .hasSizeBetween(10, 45);
        Film few = new Film(wall, exit, CROWD.formatted("east"), "arrivals.0.count=4");
        assertThat(crossings(few, 10)).hasSize(4).allMatch(at -> at.y() < 3);
    }

    @Test
    void aQueueSendsSomeToAnotherExitButOnlyOneThatTheyMayUse() {
        String doors = "doors=[{id: narrow, line: [[20, 1], [20, 1.7]]}, {id: wide, line: [[20, 5], [20, 8]]}]";
        Film free = new Film(doors, CROWD.formatted("[narrow, narrow, narrow, narrow, narrow, narrow, narrow, wide]"));
        Film assigned = new Film(doors, CROWD.formatted("narrow"));
        long firstChoice = free.frames.get(10).stream()
                .filter(shot -> shot.shows("wide", Primitive.APPROACH))
                .count();
        Collection<Point> lastPlaces = free.shots()
                .collect(Collectors.toMap(shot -> shot.body().id(), Film.Shot::at, (earlier, last) -> last))
                .values();
        assertThat(lastPlaces).filteredOn(at -> at.y() > 5).hasSizeGreaterThan((int) firstChoice + 10);
        assertThat(free.secondsShowing("wide", Primitive.APPROACH)).hasSizeGreaterThan((int) firstChoice + 10);
        assertThat(assigned.showing("wide", Primitive.APPROACH)).isEmpty();
        assertThat(assigned.figures.left()).isEqualTo(80);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void wheelchairsTakeTurnsInAPassageAndWaitOutsideIt(long seed) {
        Film film = new Film(
                seed,
                "duration=200",
                "arrivals=[{from: west, count: 3, mix: {wheelchair: 1}}, {from: east, count: 3, mix: {wheelchair: 1}}]",
                "floor.obstacles=[{polygon: [[7, 0], [13, 0], [13, 3.4], [7, 3.4]]}, {polygon: [[7, 4.6], [13, 4.6], [13, 8], [7, 8]]}]");
        assertThat(film.figures.left()).isEqualTo(6);
        for (List<Film.Shot> frame : film.frames) {
            assertThat(frame.stream()
                            .filter(shot -> Math.abs(shot.body().x() - 10) < 3)
                            .map(shot -> shot.interest().target())
                            .distinct())
                    .hasSizeLessThan(2);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.8, 1, 1.2, 1.6})
    void twoCrowdsGetThroughOneDoorway(double width) {
        Film film = new Film(
                "duration=240",
                "arrivals=[{area: [[1, 1], [7, 1], [7, 7], [1, 7]], count: 40, to: east}, {area: [[13, 1], [19, 1], [19, 7], [13, 7]], count: 40, to: west}]",
                "floor.obstacles=[{line: [[10, 0], [10, 3.5]]}, {line: [[10, " + (3.5 + width) + "], [10, 8]]}]");
        assertThat(film.figures.left()).isEqualTo(film.figures.bodies());
        assertThat(film.figures.stuck()).isZero();
    }

    @Test
    void aVisitorDoesNotHoldTwoNeighbouringDoorsForTheWholeVisit() {
        Film film = new Film(
                "doors=[{id: a, line: [[0, 3], [0, 3.9]]}, {id: b, line: [[0, 4.2], [0, 5.1]]}]",
                "exhibits=[{at: [12, 8], attraction: 1, dwell: 900}]",
                "arrivals=[{from: a, count: 1, mix: {single: 1}}, {from: b, count: 1, time: 20, mix: {single: 1}}]");
        assertThat(film.entryTimes()).containsExactly(0, 20);
    }

    @Test
    void peopleTurnTheirShouldersToPass() {
        Film film = new Film(
                "floor.outline=[[0, 0], [20, 0], [20, 1], [0, 1]]",
                "doors=[{id: west, line: [[0, 0], [0, 1]]}, {id: east, line: [[20, 0], [20, 1]]}]",
                "arrivals=[{from: west, count: 3, mix: {single: 1}}, {from: east, count: 3, mix: {single: 1}}]");
        assertThat(film.figures.left()).isEqualTo(6);
        assertThat(film.shots())
                .anyMatch(shot -> Math.abs(shot.body().vx()) > 0.5
                        && Math.abs(Math.sin(shot.body().heading())) > 0.6);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void whereNeitherHasRoomToYieldOneTurnsBackAndIsCounted(long seed) {
        Film film = new Film(
                seed,
                "floor.outline=[[0, 0], [20, 0], [20, 1.2], [0, 1.2]]",
                "doors=[{id: west, line: [[0, 0], [0, 1.2]]}, {id: east, line: [[20, 0], [20, 1.2]]}]",
                "arrivals=[{area: [[4, 0], [6, 0], [6, 1.2], [4, 1.2]], to: east, mix: {wheelchair: 1}}, {area: [[14, 0], [16, 0], [16, 1.2], [14, 1.2]], to: west, mix: {wheelchair: 1}}]");
        assertThat(film.figures.left()).isEqualTo(2);
        assertThat(film.figures.turnedBack()).isEqualTo(1);
        assertThat(film.figures.stuck()).isZero();
    }

    @Test
    void somebodyWhoCannotGetOutIsReportedAsStuck() {
        Film film = new Film(
                "duration=200",
                "floor.outline=[[0, 0], [20, 0], [20, 1], [0, 1]]",
                "doors=[{id: east, line: [[20, 0], [20, 1]]}]",
                "exhibits=[{path: [[17, 0.5], [18, 0.5]], pause: 600, attraction: 0}]",
                "arrivals=[{area: [[4, 0], [6, 0], [6, 1], [4, 1]], mix: {wheelchair: 1}}]");
        assertThat(film.figures.left()).isZero();
        assertThat(film.figures.stuck()).isPositive();
    }
}
