package org.footfall.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.footfall.scan.Scan;
import org.footfall.scenario.Scenario;
import org.footfall.track.Interest;
import org.footfall.track.Pair;
import org.footfall.truth.Body;
import org.junit.jupiter.api.Test;
import sim.engine.SimState;
import sim.field.continuous.Continuous2D;
import sim.util.Double2D;

/** A simulation that is driven as MASON drives any model. */
class LifeCycleTest {
    private static final Scenario HALL =
            Scenario.load(Path.of("scenarios/entrance-hall.yaml"), "duration=12", "arrivals.*.per_minute=30");

    /** All that a listener hears. */
    private static List<Object> heard(Simulation simulation) {
        List<Object> heard = new ArrayList<>();
        simulation.listen(new Simulation.Listener() {
            @Override
            public void truth(long tick, List<Body> bodies, List<Interest> interests, IntPredicate visible) {
                heard.add(tick);
                bodies.forEach(body -> heard.add(List.of(body.id(), body.x(), body.y(), visible.test(body.id()))));
            }

            @Override
            public void pair(Pair pair) {
                heard.add(pair);
            }

            @Override
            public void scan(Scan scan) {
                heard.add(List.of(scan.scanner(), scan.time(), Arrays.hashCode(scan.ranges())));
            }
        });
        return heard;
    }

    private static List<Object> plainRun(long seed) {
        Simulation simulation = new Simulation(HALL, seed);
        List<Object> heard = heard(simulation);
        simulation.run(time -> true);
        return heard;
    }

    private static void loop(SimState state) {
        state.start();
        while (state.schedule.step(state)) {
            assertThat(state.schedule.getTime()).isLessThanOrEqualTo(HALL.duration());
        }
        state.finish();
    }

    @Test
    void everyStartGivesTheSameWholeRun() {
        List<Object> expected = plainRun(1);
        assertThat(expected).contains(0L, 119L).doesNotContain(120L).hasAtLeastOneElementOfType(Pair.class);
        Simulation simulation = new Simulation(HALL, 1);
        List<Object> heard = heard(simulation);
        loop(simulation);
        simulation.finish();
        assertThat(heard).isEqualTo(expected);
        double density = simulation.figures().density();

        simulation.start();
        assertThat(simulation.bodies()).isEmpty();
        for (int step = 0; step < 500; step++) {
            simulation.schedule.step(simulation);
        }
        heard.clear();
        loop(simulation);
        assertThat(heard).isEqualTo(expected);
        assertThat(simulation.figures().density()).isEqualTo(density);
    }

    @Test
    void aNewSeedHoldsFromTheNextStart() {
        long seed = 2 + (1L << 40);
        Simulation simulation = new Simulation(HALL, 1);
        List<Object> heard = heard(simulation);
        simulation.setSeed(seed);
        loop(simulation);
        assertThat(simulation.seed()).isEqualTo(seed);
        assertThat(heard).isEqualTo(plainRun(seed)).isNotEqualTo(plainRun(2));
    }

    @Test
    void aRunThatIsFinishedEarlyTellsItsLastTickOnce() {
        Simulation simulation = new Simulation(HALL, 1);
        List<Object> heard = heard(simulation);
        simulation.start();
        while (simulation.schedule.getTime() < 2) {
            simulation.schedule.step(simulation);
        }
        simulation.finish();
        assertThat(simulation.schedule.step(simulation)).isFalse();
        assertThat(heard).containsOnlyOnce(20L).doesNotContain(21L);
    }

    @Test
    void aRepeatingSteppableRunsUntilTheEndAndNoFurther() {
        Simulation simulation = new Simulation(HALL, 1);
        List<Double> times = new ArrayList<>();
        simulation.schedule.scheduleRepeating(
                0, Simulation.AFTER_CROWD, state -> times.add(state.schedule.getTime()), 4);
        while (simulation.schedule.step(simulation)) {
            assertThat(times).hasSizeLessThan(5);
        }
        assertThat(times).containsExactly(0.0, 4.0, 8.0, 12.0);
    }

    @Test
    void oneFieldFollowsTheBodiesThroughEveryRun() {
        Simulation simulation = new Simulation(Scenario.parse("""
                duration: 3
                floor: {outline: &all [[-6, 10], [4, 10], [4, 15], [-6, 15]]}
                doors: [{id: east, line: [[4, 11], [4, 14]]}]
                arrivals: [{area: *all, count: 20}]
                """), 1);
        Continuous2D field = simulation.field();
        assertThat(field.getDimensions()).isEqualTo(new Double2D(10, 5));
        for (int run = 0; run < 2; run++) {
            simulation.start();
            assertThat(field.size()).isZero();
            while (simulation.schedule.step(simulation)) {
                assertThat(field.size()).isEqualTo(simulation.bodies().size()).isPositive();
                for (Body body : simulation.bodies()) {
                    assertThat(field.getNeighborsExactlyWithinDistance(new Double2D(body.x() + 6, body.y() - 10), 0.01)
                                    .toArray())
                            .containsExactly(body);
                }
            }
        }
        assertThat(simulation.field()).isSameAs(field);
    }
}
