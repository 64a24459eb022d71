package org.footfall.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.footfall.io.InputException;
import org.footfall.scenario.Scenario;
import org.footfall.study.dataset.Dataset;
import org.footfall.study.dataset.Definition;
import org.footfall.study.dataset.Export;
import org.footfall.study.dataset.Variation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "dataset",
        description =
                "Makes a validation set: many simulated runs with scans, beam labels and truth. Given a dataset's manifest.json, it makes that again.")
final class DatasetCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private ScenarioOptions chosen;

    @Option(names = "--runs", paramLabel = "N", description = "How many. Each has the next seed.")
    private @Nullable Integer runs;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            required = true,
            description = "A new folder, or that of an unfinished job.")
    private Path out;

    @Option(
            names = "--vary",
            paramLabel = "key.path=LOW..HIGH",
            description = "Each run draws this key from a range, or from [one, another].")
    private List<String> vary = new ArrayList<>();

    @Option(
            names = "--split",
            paramLabel = "SHARE",
            split = ",",
            defaultValue = "70,15,15",
            description = "Of train, validation and test. Default: 70,15,15.")
    private List<Double> split = new ArrayList<>();

    @Option(names = "--export", paramLabel = "mot|pedpy|numpy", split = ",", description = "Also writes these formats.")
    private List<Export> exports = new ArrayList<>();

    @Mixin
    private ManyRuns many;

    @Override
    public Integer call() {
        if (Dataset.isManifest(chosen.file)) {
            Stream.of("--runs", "--seed", "--duration", "--set", "--vary", "--split", "--export")
                    .filter(command.commandLine().getParseResult()::hasMatchedOption)
                    .findFirst()
                    .ifPresent(option -> {
                        throw new InputException(option, "a manifest says all of this itself");
                    });
            return many.run(effort -> Dataset.rebuild(chosen.file, out, effort));
        }
        Scenario scenario = chosen.load();
        if (runs == null) {
            throw new InputException("--runs", "this option is needed");
        }
        Definition definition = Definition.of(
                scenario,
                runs,
                chosen.seed,
                split,
                vary.stream().map(text -> Variation.parse(text, scenario)).toList(),
                exports);
        return many.run(effort -> Dataset.make(definition, out, effort));
    }
}
