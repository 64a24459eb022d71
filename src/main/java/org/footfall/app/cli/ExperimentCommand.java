package org.footfall.app.cli;

import java.util.concurrent.Callable;
import org.footfall.study.papers.Experiment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "experiment", description = "Runs the sweep or the study that an experiment file describes.")
final class ExperimentCommand implements Callable<Integer> {
    @Mixin
    private JobFile file;

    @Mixin
    private ManyRuns many;

    @Override
    public Integer call() {
        return many.run(effort -> Experiment.run(file.load(FileKind.EXPERIMENT), file.out(), effort));
    }
}
