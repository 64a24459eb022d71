package org.footfall.run;

import org.footfall.io.Text;
import org.footfall.scenario.Scenario;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Steps of bodies in counterflow: a square of people at 0.5 per m², half of whom walk east and half west, for 20 s. Placing them is counted too. */
@State(Scope.Thread)
public class CrowdBenchmark {
    @Param({"1000", "10000", "100000"})
    public int people;

    @Param("false")
    public boolean parallel;

    private Scenario scenario;

    @State(Scope.Thread)
    @AuxCounters
    public static class Work {
        public long steps;
    }

    /** The doors are 30 m beyond the square, so that nobody leaves. */
    @Setup
    public void build() {
        scenario = Scenario.parse(
                Text.format("""
            duration: 20
            floor: {outline: [[-30, -1], [%2$s, -1], [%2$s, %3$s], [-30, %3$s]]}
            doors: [{id: west, line: [[-30, 0], [-30, %1$s]]}, {id: east, line: [[%2$s, 0], [%2$s, %1$s]]}]
            arrivals:
              - {area: [[0, 0], [%1$s, 0], [%1$s, %1$s], [0, %1$s]], count: %4$s, to: [west, east], profile: {speed: 1.3}, mix: {single: 1}}
            """, Math.sqrt(2 * people), Math.sqrt(2 * people) + 30, Math.sqrt(2 * people) + 1, people));
    }

    @Benchmark
    public void walk(Work work) {
        Simulation simulation = new Simulation(scenario, 1);
        if (parallel) {
            simulation.useAllProcessors();
        }
        simulation.run(time -> true);
        work.steps += 200L * simulation.bodies().size();
    }
}
