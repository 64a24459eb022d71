package org.footfall.app.cli;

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
import picocli.CommandLine.Option;

/** What the commands that make a run share: the folder, the model, progress, Ctrl-C, the report and the summary. */
final class Job {
    @Mixin
    private Screen screen;

    @Mixin
    private OutFolder out;

    @Option(names = "--model", paramLabel = "default|paper|FILE", description = "The model of coherence and interest.")
    private String model = "default";

    @Option(
            names = "--details",
            description = "Also writes the whole distribution of interest, predictions and running verdicts.")
    private boolean details;

    @Option(
            names = "--stream",
            description = "Prints tracks, pairs and interest as JSON lines. All else goes to standard error.")
    private boolean stream;

    private final Set<String> told = new HashSet<>();

    private PrintWriter terminal() {
        return stream ? screen.err() : screen.out();
    }

    private void say(String notice) {
        told.add(notice);
        terminal().println(Screen.asNote(notice));
    }

    /** Gives notices that the user has not had yet. */
    void tell(List<String> notices) {
        notices.stream().filter(notice -> !told.contains(notice)).forEach(this::say);
    }

    int run(Path input, boolean scans, Function<RunOptions, RunFolder> work) {
        RunOptions options =
                RunOptions.into(out.choose(input)).with(Model.named(model)).withNotices(this::say);
        options = details ? options.with(RunOptions.Extra.DETAILS) : options;
        options = scans ? options.with(RunOptions.Extra.SCANS) : options;
        options = stream ? options.withObserver(new JsonStream(screen.out())) : options;
        try (Interruption interruption = new Interruption()) {
            RunFolder run;
            try (ProgressLine progress = new ProgressLine(screen.err(), " s")) {
                run = work.apply(options.with((seconds, total) -> {
                    progress.show(seconds, total);
                    return !interruption.happened();
                }));
            }
            Manifest manifest = run.manifest();
            if (!manifest.complete()) {
                screen.complain("interrupted after " + Text.number(manifest.duration()) + " s; what was done is in "
                        + run.path() + ", marked incomplete");
                return ExitCode.SOFTWARE;
            }
            Report report = Report.write(run);
            terminal().println(manifest.title() + " (" + Text.number(manifest.duration()) + " s)");
            report.summary().forEach(row -> terminal().println("  " + row));
            tell(manifest.notices());
            terminal().println("Report: " + run.path().resolve(Report.FILE));
            return ExitCode.OK;
        }
    }
}
