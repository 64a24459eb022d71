package org.footfall.simulation.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.io.Text;
import org.footfall.scenario.Scenario;
import org.footfall.track.Interest;
import org.footfall.track.Primitive;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tours, the order along a wall, and when a party has nothing left to decide. */
class RoutinesTest {
    private static final String[] ROOM = {
        "floor.outline=[[0, 0], [16, 0], [16, 10], [0, 10]]",
        "doors=[{id: in, line: [[0, 4], [0, 6]]}, {id: out, line: [[16, 4], [16, 6]]}]"
    };

    private static String[] room(String... changes) {
        return Stream.concat(Stream.of(ROOM), Stream.of(changes)).toArray(String[]::new);
    }

    private static Film tour(long seed, String guide) {
        return new Film(
                seed, room("duration=900", "arrivals=[{from: in, to: out, count: 12, mix: {single: 1}}]", """
                exhibits=[{id: a, at: [4, 9.9], dwell: 20}, {id: b, at: [12, 9.9], dwell: 20}, {id: c, at: [12, 0.1], dwell: 20},
                  {id: guide, path: [[2, 5], [4, 8.5], [12, 8.5], [12, 1.5], [4, 1.5]], body: person, pause: 90, speed: 0.7,
                   attraction: 1, dwell: 600%s}]""".formatted(
                                guide)));
    }

    private static Stream<Film.Shot> withGuide(Film film) {
        return film.shots().filter(shot -> shot.shows("#1", Primitive.FOLLOW) || shot.shows("#1", Primitive.PROXIMITY));
    }

    private static double[] partings(Film film) {
        return withGuide(film)
                .collect(Collectors.toMap(shot -> shot.body().id(), Film.Shot::tick, Math::max))
                .values()
                .stream()
                .mapToDouble(tick -> tick / 10.0)
                .sorted()
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aTourStaysWithItsGuideAndEndsForAllAtOnce(long seed) {
        Film film = tour(seed, "");
        double[] partings = partings(film);
        assertThat(partings).hasSize(12);
        double start = withGuide(film).findFirst().orElseThrow().tick() / 10.0;
        assertThat(partings[0]).isCloseTo(start + 600, within(0.5)).isCloseTo(partings[11], within(0.5));
        assertThat(withGuide(film).count()).isGreaterThan(12 * 5700);
        assertThat(withGuide(film)
                        .mapToDouble(shot -> shot.at()
                                .distance(film.frames
                                        .get((int) shot.tick())
                                        .get(0)
                                        .at()))
                        .average()
                        .orElseThrow())
                .isLessThan(2.5);
        assertThat(film.shots().filter(shot -> shot.body().id() == 1))
                .anyMatch(shot -> shot.at().distance(4, 1.5) < 0.7);
        assertThat(film.figures.left()).isEqualTo(12);
    }

    @Test
    void withoutATourEachPartyStaysForItsOwnTime() {
        double[] partings = partings(tour(1, ", tour: false"));
        assertThat(partings[partings.length - 1] - partings[0]).isGreaterThan(200);
    }

    /** The exhibits at which each visitor stopped, in order, in a room with six on each of its long walls. */
    private static Collection<List<String>> stopsAlongWalls(String arrival) {
        String exhibits = IntStream.range(0, 6)
                .mapToObj(k -> Text.format(
                        "{id: R%1$d, at: [%2$f, 0.1], attraction: 0.7, dwell: 10}, {id: L%1$d, at: [%2$f, 9.9], attraction: 0.7, dwell: 10}",
                        k, 2 + 2.4 * k))
                .collect(Collectors.joining(", ", "exhibits=[", "]"));
        Crowd crowd = new Crowd(
                Scenario.parse(
                        Film.HALL, room(exhibits, "arrivals=[{per_minute: 3, mix: {single: 1}, " + arrival + "}]")),
                1,
                pair -> {});
        Map<Integer, Set<String>> stops = new TreeMap<>();
        while (crowd.tick() < 30_000) {
            crowd.step();
            for (Interest interest : crowd.interests()) {
                if (interest.primitive() == Primitive.PROXIMITY) {
                    stops.computeIfAbsent(interest.id(), id -> new LinkedHashSet<>())
                            .add(interest.target());
                }
            }
        }
        crowd.interests().forEach(interest -> stops.remove(interest.id()));
        assertThat(stops).hasSizeGreaterThan(110);
        return stops.values().stream().<List<String>>map(ArrayList::new).toList();
    }

    private static double share(Collection<List<String>> visits, Predicate<List<String>> test) {
        return (double) visits.stream().filter(test).count() / visits.size();
    }

    private static boolean followsOneWall(List<String> stops) {
        return crossings(stops) == 0 && stops.equals(stops.stream().sorted().toList());
    }

    private static long crossings(List<String> stops) {
        return IntStream.range(1, stops.size())
                .filter(k -> stops.get(k).charAt(0) != stops.get(k - 1).charAt(0))
                .count();
    }

    @Test
    void mostFollowOneWallInOrder() {
        Collection<List<String>> visits = stopsAlongWalls("from: in, to: out");
        assertThat(share(visits, RoutinesTest::followsOneWall)).isCloseTo(0.8, within(0.1));
        assertThat(share(visits, stops -> stops.get(0).startsWith("R"))).isBetween(0.3, 0.7);
        assertThat(visits.stream()
                        .filter(RoutinesTest::followsOneWall)
                        .mapToInt(List::size)
                        .average()
                        .orElseThrow())
                .isCloseTo(6 * 0.7, within(0.4));
    }

    @Test
    void theProfileSaysHowManyFollowAWall() {
        assertThat(share(
                        stopsAlongWalls("from: in, to: out, profile: {wall_following: 0}"),
                        RoutinesTest::followsOneWall))
                .isLessThan(0.1);
    }

    @Test
    void thoseWhoLeaveWhereTheyCameInReturnAlongTheOtherWall() {
        Collection<List<String>> visits = stopsAlongWalls("from: in, to: in, profile: {wall_following: 1}");
        assertThat(share(visits, stops -> crossings(stops) == 1)).isGreaterThan(0.9);
    }

    @Test
    void aPartyThatNothingCanDrawDecidesNoMoreUntilAnExhibitGrowsStronger() {
        Crowd crowd = new Crowd(
                Scenario.parse(
                        Film.HALL,
                        "exhibits=[{id: poster, at: [10, 8], attraction: 0.0001}]",
                        "arrivals=[{area: [[1, 1], [5, 1], [5, 7], [1, 7]], count: 20, to: east, mix: {single: 1}}]"),
                1,
                pair -> {});
        IntStream.range(0, 10).forEach(tick -> crowd.step());
        assertThat(crowd.deciding()).isZero();
        assertThat(crowd.interests())
                .hasSize(20)
                .allMatch(interest -> interest.target().equals("east"));
        crowd.attract("poster", 1e4);
        IntStream.range(0, 5).forEach(tick -> crowd.step());
        assertThat(crowd.deciding()).isEqualTo(20);
        assertThat(crowd.interests()).allMatch(interest -> interest.target().equals("poster"));
    }
}
