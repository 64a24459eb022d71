package org.footfall.run;

import java.nio.file.Path;
import java.util.Objects;
import org.footfall.scenario.Scenario;
import org.footfall.track.Ticks;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Steps of bodies in the museum, with its mix of parties among walls and exhibits, and without its scanners. */
@State(Scope.Thread)
public class MuseumBenchmark {
    /** The museum's own rate, and a busy day's. */
    @Param({"4", "20"})
    public int partiesPerMinute;

    private Scenario scenario;

    @Setup
    public void load() {
        scenario = Scenario.load(
                Path.of("scenarios/museum.yaml"), "rig=null", "arrivals.0.per_minute=" + partiesPerMinute);
    }

    @Benchmark
    public void visit(CrowdBenchmark.Work work) {
        Simulation simulation = new Simulation(scenario, 1);
        simulation.run(time -> true);
        double bodies = Objects.requireNonNull(simulation.figures().density())
                * scenario.site().floor().getArea();
        work.steps += Math.round(bodies * Ticks.nearest(scenario.duration()));
    }
}
