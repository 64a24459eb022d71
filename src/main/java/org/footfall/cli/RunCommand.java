package org.footfall.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.footfall.run.Footfall;
import org.footfall.scenario.Scenario;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Simulates a scenario: crowd, lasers, perception, scores and report.")
final class RunCommand implements Callable<Integer> {
    /** Without drivers, both simulate. */
    enum Input {
        AUTO,
        SIMULATED
    }

    @Parameters(paramLabel = "SCENARIO", description = "A YAML or JSON file.")
    private Path file;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same run. Default: 1.")
    private long seed = 1;

    @Option(names = "--duration", paramLabel = "S", description = "Seconds, in place of the scenario's.")
    private @Nullable String duration;

    @Option(
            names = "--set",
            paramLabel = "key.path=value",
            description = "Changes a key, as in arrivals.0.per_minute=20.")
    private List<String> changes = new ArrayList<>();

    @Option(
            names = "--input",
            paramLabel = "auto|simulated",
            description = "Where scans come from. Both simulate them.")
    @SuppressWarnings("UnusedVariable")
    private Input input = Input.AUTO;

    @Mixin
    private Job job;

    @Override
    public Integer call() {
        Stream<String> all =
                Stream.concat(changes.stream(), Stream.ofNullable(duration).map(seconds -> "duration=" + seconds));
        Scenario scenario = Scenario.load(file, all.toArray(String[]::new));
        job.tell(scenario.notices());
        return job.run(file, options -> Footfall.simulate(scenario, seed, options));
    }
}
