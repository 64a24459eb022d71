package org.footfall.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.footfall.run.Footfall;
import org.footfall.scenario.Scenario;
import org.footfall.track.TrackTable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "analyze", description = "Finds pairs and interest in any tracker's tracks. Ids are kept.")
final class AnalyzeCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "TRACKS",
            description =
                    "A CSV file with time, id, x and y in seconds and metres; a run's folder; or obsmat, ATC, PedPy or APT data.")
    private Path file;

    @Option(
            names = "--labels",
            paramLabel = "PAIRS",
            description = "True pairs to score against: a CSV file with a, b and relation, a groups.txt, or APT pairs.")
    private @Nullable Path labels;

    @Option(names = "--scenario", paramLabel = "FILE", description = "Gives the floor, doors and exhibits.")
    private @Nullable Path scenarioFile;

    @Mixin
    private ScaleOptions scale;

    @Mixin
    private Job job;

    @Override
    public Integer call() {
        Scenario scenario = scenarioFile == null ? null : FileKind.scenario(scenarioFile, List.of());
        return job.run(
                file,
                false,
                options -> Footfall.analyze(TrackTable.fileOf(file), scale.scale(), labels, scenario, options));
    }
}
