package org.footfall.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.footfall.io.Change;
import org.footfall.scenario.Scenario;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A scenario, its seed, and changes to it. */
final class ScenarioOptions {
    @Parameters(paramLabel = "SCENARIO", description = "A YAML or JSON file.")
    Path file;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same run. Default: 1.")
    long seed = 1;

    @Option(names = "--duration", paramLabel = "S", description = "Seconds, in place of the scenario's.")
    private @Nullable String duration;

    @Option(
            names = "--set",
            paramLabel = "key.path=value",
            description = "Changes a key, as in arrivals.0.per_minute=20.")
    private List<String> changes = new ArrayList<>();

    Scenario load() {
        return FileKind.scenario(
                file,
                Stream.concat(
                                changes.stream().map(Change::of),
                                Stream.ofNullable(duration)
                                        .map(seconds -> new Change("duration=" + seconds, "--duration", "")))
                        .toList());
    }
}
