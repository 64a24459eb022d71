package org.footfall.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.footfall.design.Optimization;
import org.footfall.experiment.Experiment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "optimize",
        description = "Moves exhibits or places scanners toward a goal, and confirms the gain on fresh seeds.")
final class OptimizeCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A YAML or JSON file, such as those in experiments/design.")
    private Path file;

    @Option(names = "--set", paramLabel = "key.path=value", description = "Changes a key of the file, as in runs=200.")
    private List<String> changes = new ArrayList<>();

    @Mixin
    private OutFolder out;

    @Mixin
    private ManyRuns many;

    @Override
    public Integer call() {
        return many.run(effort -> Optimization.run(Experiment.load(file, changes), out.named(file), effort));
    }
}
