package org.footfall.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.footfall.study.batch.Seeds;
import org.footfall.study.sweep.Comparison;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Compares layouts on shared seeds, with intervals on their differences from the first.")
final class CompareCommand implements Callable<Integer> {
    @Parameters(paramLabel = "SCENARIO", arity = "2..*", description = "YAML or JSON files.")
    private List<Path> scenarios;

    @Option(names = "--seeds", paramLabel = "N", description = "Runs of each. Default: ${DEFAULT-VALUE}.")
    private int seeds = Comparison.USUAL_SEEDS;

    @Option(names = "--tracking", description = "Also simulates the scanners, and compares perception's scores.")
    private boolean tracking;

    @Mixin
    private OutFolder out;

    @Mixin
    private ManyRuns many;

    @Override
    public Integer call() {
        Seeds.COUNT.check("--seeds", seeds);
        return many.run(effort ->
                Comparison.run(scenarios, Seeds.first(seeds), tracking, out.named(Path.of("comparison")), effort));
    }
}
