package org.footfall.simulation.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.footfall.io.InputException;
import org.footfall.scenario.PartyType;
import org.footfall.scenario.Scenario;
import org.footfall.track.Kind;
import org.footfall.track.Relation;
import org.footfall.truth.Body;
import org.footfall.truth.Shape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartyTypesTest {
    private static String[] one(String type) {
        return new String[] {
            "party_types=[{" + type + "}]",
            "arrivals=[{from: west, count: 1, mix: {own: 1}, profile: {speed: 1.2, speed_spread: 0}}]"
        };
    }

    @Test
    void aTypeHasItsOwnNumberSizeAndPace() {
        Film film = new Film(one("id: own, people: 7, size: 0.6, pace: 0.5"));
        assertThat(film.figures.left()).isEqualTo(7);
        assertThat(film.pairs).hasSize(21);
        assertThat(film.frames.get(150))
                .allSatisfy(
                        shot -> assertThat(shot.body().appearance().height()).isBetween(0.85, 1.2));
        assertThat(Film.median(film.shots().mapToDouble(shot -> shot.body().vx())))
                .isCloseTo(0.6, within(0.1));
    }

    @Test
    void aTypeHasItsOwnVehicleWhosePusherIsOneOfItsPeople() {
        Film film = new Film(one("id: own, people: 2, vehicle: {kind: cart, length: 1.8, width: 1}"));
        List<Body> bodies = film.frames.get(80).stream().map(Film.Shot::body).toList();
        assertThat(bodies).extracting(Body::kind).containsExactly(Kind.CART, Kind.PERSON, Kind.PERSON);
        assertThat(bodies.get(0).shape()).isInstanceOfSatisfying(Shape.Box.class, box -> {
            assertThat(box.halfLength()).isEqualTo(0.9);
            assertThat(box.halfWidth()).isEqualTo(0.5);
        });
        assertThat(film.pairs)
                .filteredOn(pair -> pair.relation() == Relation.TANDEM)
                .hasSize(1);
        assertThat(film.figures.left()).isEqualTo(3);
    }

    @Test
    void theBuiltInVehiclesNeedOnlyTheirWidth() {
        assertThat(PartyType.BUILT_IN.stream().flatMap(type -> type.vehicles().stream()))
                .isNotEmpty()
                .allMatch(vehicle -> vehicle.routeRadius() == vehicle.width() / 2 + 0.05);
    }

    @Test
    void aLongVehicleNeedsAWiderWay() {
        String hall = Film.HALL.replace("[[20, 2], [20, 6]]", "[[20, 2], [20, 3]]");
        assertThatThrownBy(() -> Scenario.parse(hall, one("id: own, vehicle: {kind: cart, length: 1.8, width: 0.5}")))
                .hasMessageContaining("no way to door 'east' for the vehicle of 'own'");
        assertThat(Scenario.parse(hall, one("id: own, vehicle: {kind: cart, length: 1, width: 0.5}"))
                        .arrivals())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            id: pair                                                                           | already called 'pair'
            id: owl                                                                            | unknown key 'own'
            id: own, people: 21                                                                | allowed: 1 to 20
            id: own, vehicle: {kind: cart, length: 1.9, width: 1}                              | allowed: 0.4 to 1.8
            id: own, vehicle: {kind: cart, length: 1.5, width: 1.1}                            | allowed: 0.4 to 1
            id: own, vehicle: {kind: cart, length: 0.5, width: 0.6}                            | at least the width
            id: own, vehicle: {kind: person, length: 1, width: 0.6}                            | unknown value 'person'
            id: own, vehicle: {kind: cart, length: 1, width: 0.6, pushed: false}               | always pushed
            id: own, people: 1, vehicle: {kind: wheelchair, length: 1, width: 1, pushed: true} | are 2 people
            """)
    void aBadTypeIsRefused(String type, String message) {
        assertThatThrownBy(() -> Scenario.parse(Film.HALL, one(type)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
