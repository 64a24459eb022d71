package org.footfall.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.footfall.io.Text;
import org.footfall.report.Report;
import org.footfall.run.Manifest;
import org.footfall.run.Model;
import org.footfall.run.RunFolder;
import org.footfall.run.RunOptions;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What the commands that make a run share: the folder, the model, progress, Ctrl-C, the report and the summary. */
final class Job {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Mixin
    private OutFolder out;

    @Option(names = "--model", paramLabel = "default|paper|FILE", description = "The model of coherence and interest.")
    private String model = "default";

    @Option(
            names = "--details",
            description = "Also writes the whole distribution of interest, predictions and running verdicts.")
    private boolean details;

    private final Set<String> told = new HashSet<>();

    /** Gives notices that the user has not had yet. */
    void tell(List<String> notices) {
        notices.stream()
                .filter(told::add)
                .forEach(notice -> command.commandLine().getOut().println("Note: " + notice));
    }

    int run(Path input, Function<RunOptions, RunFolder> work) {
        PrintWriter terminal = command.commandLine().getOut();
        Path folder = out.choose(input);
        Model chosen = Model.named(model);
        RunFolder run;
        try (Interruption interruption = new Interruption()) {
            try (ProgressLine progress = new ProgressLine(command.commandLine().getErr())) {
                run = work.apply(RunOptions.into(folder)
                        .with(chosen)
                        .withDetails(details)
                        .with((seconds, total) -> {
                            progress.show(seconds, total);
                            return !interruption.happened();
                        }));
            }
            Manifest manifest = run.manifest();
            if (!manifest.complete()) {
                command.commandLine()
                        .getErr()
                        .println("footfall: interrupted after " + Text.number(manifest.duration())
                                + " s; what was done is in " + folder + ", marked incomplete");
                return ExitCode.SOFTWARE;
            }
        }
        Report report = Report.write(run);
        terminal.println(
                report.manifest().title() + " (" + Text.number(report.manifest().duration()) + " s)");

        report.summary().forEach(row -> terminal.println("  " + row));
        tell(report.manifest().notices());
        terminal.println("Report: " + folder.resolve(Report.FILE));
        return ExitCode.OK;
    }
}
