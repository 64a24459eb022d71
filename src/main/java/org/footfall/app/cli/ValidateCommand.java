package org.footfall.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.footfall.study.validation.Trial;
import org.footfall.study.validation.ValidationReport;
import org.footfall.study.validation.Verdict;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "validate",
        description = "Checks the simulated crowd against real measurements, and draws the two side by side.")
final class ValidateCommand implements Callable<Integer> {
    @Mixin
    private Screen screen;

    @Parameters(
            paramLabel = "PATH",
            description = "A scenario with pass bounds, or a folder of them such as experiments/validation.")
    private Path path;

    @Option(names = "--quick", description = "Runs only the scenarios that are marked quick.")
    private boolean quick;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description =
                    "The folder of real data sets, to measure them afresh and to enter people at their real times.")
    private @Nullable Path data;

    @Option(names = "--seed", paramLabel = "N", description = "The first of each scenario's seeds. Default: 1.")
    private long seed = 1;

    @Mixin
    private OutFolder out;

    @Override
    public Integer call() {
        List<Trial> trials = Trial.load(path, data).stream()
                .filter(trial -> !quick || trial.isQuick())
                .toList();
        if (trials.isEmpty()) {
            throw new InputException(path, "no scenario here is marked quick");
        }
        Path folder = out.choose(path);
        List<Trial.Result> results = new ArrayList<>();
        for (Trial trial : trials) {
            Trial.Result result = trial.run(seed);
            results.add(result);
            screen.say(result.name());
            result.verdicts()
                    .forEach(verdict -> screen.say(Text.format(
                            "  %-7s %-44s %7s  %s%s",
                            verdict.outcome(),
                            verdict.what(),
                            Verdict.figure(verdict.simulated()),
                            verdict.bound(),
                            verdict.real() == null ? "" : " (real " + Verdict.figure(verdict.real()) + ")")));
        }
        ValidationReport report = new ValidationReport(results, seed);
        report.write(folder);
        long failed = report.count(Verdict.Outcome.FAIL);
        screen.say(Text.format(
                "Checks: %d passed, %d failed, %d skipped",
                report.count(Verdict.Outcome.PASS), failed, report.count(Verdict.Outcome.SKIPPED)));
        screen.say("Report: " + folder.resolve(ValidationReport.PAGE));
        return failed == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
    }
}
