package org.footfall.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.footfall.experiment.Experiment;
import org.footfall.experiment.Findings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "experiment", description = "Runs the study that an experiment file describes.")
final class ExperimentCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "A YAML or JSON file, such as those in experiments/papers.")
    private Path file;

    @Option(names = "--set", paramLabel = "key.path=value", description = "Changes a key, as in folder=my-data.")
    private List<String> changes = new ArrayList<>();

    @Mixin
    private OutFolder out;

    @Override
    public void run() {
        Path folder = out.choose(file);
        Findings findings = Experiment.run(Experiment.load(file, changes), folder);
        PrintWriter terminal = command.commandLine().getOut();
        terminal.println(findings.title());
        terminal.println(findings.about());
        findings.tables().forEach(table -> table.lines().forEach(terminal::println));
        terminal.println("Report: " + folder.resolve(Experiment.PAGE));
    }
}
