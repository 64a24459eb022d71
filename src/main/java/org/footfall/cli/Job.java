package org.footfall.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.footfall.io.Text;
import org.footfall.report.Report;
import org.footfall.run.Manifest;
import org.footfall.run.Model;
import org.footfall.run.RunFolder;
import org.footfall.run.RunOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What the commands that make a run share: the folder, the model, progress, Ctrl-C, the report and the summary. */
final class Job {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--out", paramLabel = "DIR", description = "A new or empty folder. Default: a new one in runs/.")
    private @Nullable Path out;

    @Option(names = "--model", paramLabel = "default|paper|FILE", description = "The model of coherence and interest.")
    private String model = "default";

    /** The folder is named after the input, unless the user gave one. */
    int run(Path input, Function<RunOptions, RunFolder> work) {
        PrintWriter terminal = command.commandLine().getOut();
        Path folder = out != null ? out : freshFolder(input);
        RunFolder.checkFree(folder);
        Model chosen = Model.named(model);
        RunFolder run;
        try (Interruption interruption = new Interruption()) {
            try (ProgressLine progress = new ProgressLine(command.commandLine().getErr())) {
                run = work.apply(new RunOptions(folder, chosen, (seconds, total) -> {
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
        report.manifest().notices().forEach(notice -> terminal.println("  note       " + notice));
        report.summary().forEach(row -> terminal.println("  " + row));
        terminal.println("Report: " + folder.resolve(Report.FILE));
        return ExitCode.OK;
    }

    private static Path freshFolder(Path input) {
        String name =
                FilenameUtils.getBaseName(input.toAbsolutePath().normalize().toString());
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> Path.of("runs", name + "-" + number))
                .filter(folder -> !Files.exists(folder))
                .findFirst()
                .orElseThrow();
    }
}
