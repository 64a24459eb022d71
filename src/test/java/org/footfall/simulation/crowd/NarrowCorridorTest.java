package org.footfall.simulation.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two-way traffic in a corridor 15 m long, which at 1.2 m is too narrow for two vehicles. */
class NarrowCorridorTest {
    private static final double LENGTH = 15;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void twoWheelchairsThatMeetBothGetThrough(long seed) {
        Film film = corridor(seed, 600, "count: 1, mix: {manual_wheelchair: 1}");
        assertThat(film.figures.bodies()).isGreaterThanOrEqualTo(2);
        assertAllGetThrough(film);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void aMixedStreamFromEachEndGetsThrough(long seed) {
        Film film = corridor(
                seed,
                700,
                "per_minute: [[0, 3], [300, 3], [300, 0]], mix: {single: 0.5, pair: 0.25, cart: 0.15, wheelchair: 0.1}");
        assertThat(film.figures.bodies()).isGreaterThan(20);
        assertAllGetThrough(film);
    }

    private static Film corridor(long seed, int duration, String arrival) {
        return new Film(
                seed,
                "duration=" + duration,
                "floor.outline=[[0, 0], [15, 0], [15, 1.2], [0, 1.2]]",
                "doors=[{id: w, line: [[0, 0], [0, 1.2]]}, {id: e, line: [[15, 0], [15, 1.2]]}]",
                "arrivals=[{from: w, to: e, " + arrival + "}, {from: e, to: w, " + arrival + "}]");
    }

    private static void assertAllGetThrough(Film film) {
        assertThat(film.figures.left()).as("bodies that left").isEqualTo(film.figures.bodies());
        assertThat(film.figures.waitingParties())
                .as("parties that never got in")
                .isZero();
        assertThat(film.figures.stuck()).as("bodies that were stuck").isZero();
        assertThat(film.figures.throughWall()).as("steps through a wall").isZero();
        Map<Integer, Double> first = new HashMap<>();
        Map<Integer, Double> last = new HashMap<>();
        film.shots().forEach(shot -> {
            first.putIfAbsent(shot.body().id(), shot.body().x());
            last.put(shot.body().id(), shot.body().x());
        });
        first.forEach((id, x) -> assertThat(Math.abs(last.get(id) - (x < LENGTH / 2 ? LENGTH : 0)))
                .as("how far body %d ended from the door that it was bound for", id)
                .isLessThan(0.5));
    }
}
