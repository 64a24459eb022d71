package org.footfall.simulation.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.footfall.track.Kind;
import org.footfall.track.Pair;
import org.footfall.track.Relation;
import org.footfall.truth.Body;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartiesTest {
    private static final String DOORWAY =
            "floor.obstacles=[{line: [[10, 0], [10, 3.55]]}, {line: [[10, 4.45], [10, 8]]}]";

    private static String one(String type) {
        return "arrivals=[{from: west, count: 1, mix: {" + type + ": 1}}]";
    }

    @ParameterizedTest
    @CsvSource({
        "single, PERSON, 0, 0",
        "pair, PERSON PERSON, 1, 0",
        "group_of_5, PERSON PERSON PERSON PERSON PERSON, 10, 0",
        "small_baby_cart, CART PERSON, 0, 1",
        "cart_with_companion, CART PERSON PERSON, 2, 1",
        "electric_wheelchair, WHEELCHAIR, 0, 0",
        "pushed_wheelchair, WHEELCHAIR PERSON, 0, 1"
    })
    void eachTypeHasItsBodiesAndPairsAndPassesANarrowDoorway(String type, String kinds, int sideBySide, int tandem) {
        Film film = new Film(one(type), DOORWAY);
        assertThat(film.frames.get(30).stream().map(shot -> shot.body().kind().name()))
                .containsExactly(kinds.split(" ", -1));
        assertThat(film.pairs)
                .filteredOn(pair -> pair.relation() == Relation.SIDE_BY_SIDE)
                .hasSize(sideBySide);
        assertThat(film.pairs)
                .filteredOn(pair -> pair.relation() == Relation.TANDEM)
                .hasSize(tandem);
        assertThat(film.pairs).allMatch(pair -> pair.group() == 1 && pair.end() - pair.start() > 100);
        assertThat(film.figures.left()).isEqualTo(film.figures.bodies());
    }

    /** The median over seeds of how far a party of three spreads along an axis, when its middle passes some x. */
    private static double spread(double x, ToDoubleFunction<Body> axis, String... changes) {
        return Film.median(LongStream.range(0, 15).mapToDouble(seed -> {
            DoubleSummaryStatistics places = new Film(seed, changes)
                    .frames.stream()
                            .filter(frame -> frame.stream()
                                            .mapToDouble(shot -> shot.body().x())
                                            .average()
                                            .orElse(0)
                                    >= x)
                            .findFirst()
                            .orElseThrow()
                            .stream()
                            .mapToDouble(shot -> axis.applyAsDouble(shot.body()))
                            .summaryStatistics();
            return places.getMax() - places.getMin();
        }));
    }

    @Test
    void aGroupWalksAbreastFilesThroughAPassageAndReforms() {
        String[] passage = {
            one("group_of_3"),
            "duration=40",
            "floor.obstacles=[{polygon: [[8, 0], [12, 0], [12, 3.55], [8, 3.55]]}, {polygon: [[8, 4.45], [12, 4.45], [12, 8], [8, 8]]}]"
        };
        assertThat(spread(4, Body::y, passage)).isGreaterThan(1.1).isGreaterThan(spread(4, Body::x, passage));
        assertThat(spread(10, Body::x, passage)).isBetween(1.0, 3.0);
        assertThat(spread(10, Body::y, passage)).isLessThan(0.4);
        assertThat(spread(16.5, Body::y, passage)).isGreaterThan(1.0).isGreaterThan(spread(16.5, Body::x, passage));
    }

    @Test
    void theMiddleOfAGroupHangsBack() {
        double lag = Film.median(LongStream.range(0, 15)
                .boxed()
                .flatMap(seed -> new Film(seed, one("group_of_3"), "duration=14")
                        .frames.stream().skip(40))
                .filter(frame -> frame.size() == 3)
                .map(frame -> frame.stream()
                        .map(Film.Shot::body)
                        .sorted(Comparator.comparingDouble(Body::y))
                        .toList())
                .mapToDouble(line ->
                        (line.get(0).x() + line.get(2).x()) / 2 - line.get(1).x()));
        assertThat(lag).isBetween(0.05, 0.5);
    }

    @Test
    void companionsWaitForEachOtherBeyondACrowdedDoorway() {
        Film film = new Film("arrivals=[{from: west, count: 25, mix: {pair: 1}}]", DOORWAY);
        assertThat(film.pairs).hasSize(25);
        for (Pair pair : film.pairs) {
            assertThat(film.frames.stream()
                            .map(frame -> frame.stream()
                                    .filter(shot -> shot.body().id() == pair.a()
                                            || shot.body().id() == pair.b())
                                    .toList())
                            .filter(both -> both.size() == 2)
                            .mapToDouble(both ->
                                    both.get(0).at().distance(both.get(1).at()))
                            .max()
                            .orElseThrow())
                    .isLessThan(6);
        }
    }

    @Test
    void aVehicleRollsAlongItsHeadingAndKeepsItsTurningRadius() {
        Film film = new Film(
                "arrivals=[{from: west, per_minute: 6, mix: {shopping_cart: 1}}]",
                "floor.obstacles=[{line: [[7, 0], [7, 6]]}, {line: [[12, 2], [12, 8]]}]");
        List<Film.Shot> rolling = film.shots()
                .filter(shot -> shot.body().kind() == Kind.CART && shot.speed() > 0.3)
                .toList();
        assertThat(rolling)
                .hasSizeGreaterThan(500)
                .anyMatch(shot -> Math.abs(shot.body().turnRate()) > 0.5)
                .allSatisfy(shot -> {
                    Body cart = shot.body();
                    assertThat(cart.vy() * Math.cos(cart.heading()) - cart.vx() * Math.sin(cart.heading()))
                            .isCloseTo(0, within(1e-9));
                    assertThat(shot.speed() / Math.abs(cart.turnRate())).isGreaterThan(0.5 - 1e-9);
                });
    }

    @Test
    void aWheelchairGoesRoundAGapThatPeopleTake() {
        String wall = "floor.obstacles=[{line: [[10, 0], [10, 3.65]]}, {line: [[10, 4.35], [10, 6.5]]}]";
        ToDoubleFunction<String> crossing = type -> new Film(one(type), wall)
                .shots()
                .filter(shot -> shot.body().x() > 10)
                .findFirst()
                .orElseThrow()
                .body()
                .y();
        assertThat(crossing.applyAsDouble("single")).isBetween(3.65, 4.35);
        assertThat(crossing.applyAsDouble("wheelchair")).isGreaterThan(6.5);
    }

    @Property(tries = 15, seed = "1")
    void thoseWhoMeetHeadOnInAOneLanePassageGetBy(@ForAll long seed) {
        Film film = new Film(
                seed,
                "arrivals=[{from: west, count: 2, mix: {single: 1, cart: 1}}, {from: east, count: 2, mix: {single: 1, wheelchair: 1}}]",
                "duration=200",
                "floor.obstacles=[{polygon: [[9, 0], [12, 0], [12, 3.55], [9, 3.55]]}, {polygon: [[9, 4.45], [12, 4.45], [12, 8], [9, 8]]}]");
        assertThat(film.figures.left()).isEqualTo(film.figures.bodies()).isGreaterThanOrEqualTo(4);
    }

    @Test
    void peopleDoNotReactToEachOtherThroughAWall() {
        String[] lanes = {
            "floor.obstacles=[{line: [[0, 0.7], [20, 0.7]]}, {line: [[0, 1.4], [20, 1.4]]}]",
            "doors=[{id: a, line: [[20, 0], [20, 0.7]]}, {id: b, line: [[0, 0.7], [0, 1.4]]}, {id: c, line: [[20, 0.7], [20, 1.4]]}]",
            "arrivals=[{area: [[1, 0], [2, 0], [2, 0.7], [1, 0.7]], to: a, mix: {single: 1}}, {from: c, to: b, count: 0, mix: {single: 1}}]"
        };
        Function<Film, List<Body>> walker = film ->
                film.shots().map(Film.Shot::body).filter(body -> body.id() == 1).toList();
        Film passed = new Film(lanes[0], lanes[1], lanes[2], "arrivals.1.count=8");
        assertThat(passed.figures.left()).isEqualTo(9);
        assertThat(walker.apply(passed)).isEqualTo(walker.apply(new Film(lanes)));
    }
}
