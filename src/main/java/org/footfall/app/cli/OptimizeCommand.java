package org.footfall.app.cli;

import java.util.concurrent.Callable;
import org.footfall.study.optimize.Optimization;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "optimize",
        description = "Moves exhibits or places scanners toward a goal, and confirms the gain on fresh seeds.")
final class OptimizeCommand implements Callable<Integer> {
    @Mixin
    private JobFile file;

    @Mixin
    private ManyRuns many;

    @Override
    public Integer call() {
        return many.run(effort -> Optimization.run(file.load(FileKind.OPTIMISATION), file.out(), effort));
    }
}
