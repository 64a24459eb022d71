package org.footfall.app.cli;

import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.footfall.io.Bounds;
import org.footfall.io.InputException;
import org.footfall.report.Findings;
import org.footfall.study.batch.Effort;
import org.footfall.study.batch.Outcome;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the commands that make many runs share: threads, shards, progress, Ctrl-C and the summary. */
final class ManyRuns {
    private static final Pattern SHARD = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

    @Mixin
    private Screen screen;

    @Option(names = "--threads", paramLabel = "N", description = "Runs at a time. Default: one for each core.")
    private int threads = Effort.allCores().threads();

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Does only the I-th of N parts, counted from 1, for a job array.")
    private String shard = "1/1";

    private Effort effort() {
        new Bounds(1, 1024).check("--threads", threads);
        Matcher parts = SHARD.matcher(shard);
        int which = parts.matches() ? Integer.parseInt(parts.group(1)) : 0;
        if (which < 1 || which > Integer.parseInt(parts.group(2))) {
            throw new InputException("--shard " + shard, "expected I/N with I from 1 to N, such as 1/8");
        }
        return Effort.allCores().withThreads(threads).withShard(which, Integer.parseInt(parts.group(2)));
    }

    int run(Function<Effort, Outcome> work) {

        Effort effort = effort();
        try (Interruption interruption = new Interruption()) {
            Outcome outcome;
            try (ProgressLine progress = new ProgressLine(screen.err(), " runs")) {
                outcome = work.apply(effort.heardBy(
                        (done, total) -> {
                            progress.show(done, total);
                            return !interruption.happened();
                        },
                        screen::say));
            }
            Findings findings = outcome.findings();
            if (findings != null) {
                findings.lines().forEach(screen::say);
                screen.say("Report: " + outcome.page());
            } else if (interruption.happened()) {
                screen.complain(
                        "interrupted, with " + outcome.missing() + " runs left; the same command goes on from here");
                return ExitCode.SOFTWARE;
            } else {
                screen.say("This shard is done, and " + outcome.missing()
                        + " runs are left to the others. The last to finish writes the report.");
            }
            outcome.failures().stream().limit(Findings.MOST_FAILURES).forEach(screen::complain);
            return outcome.failures().isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
        }
    }
}
