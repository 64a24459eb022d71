package org.footfall.manual;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Output;
import org.footfall.run.Footfall;
import org.footfall.run.Observer;
import org.footfall.run.RunOptions;
import org.footfall.scenario.Scenario;

/** The scores of a scenario's runs, on seeds from 1. */
record Runs(String name, List<Metrics> scores) {
    static final int SEEDS = 5;

    static Runs of(String file, int seeds, String... changes) {
        return new Runs(
                FilenameUtils.getBaseName(file),
                LongStream.rangeClosed(1, seeds)
                        .parallel()
                        .mapToObj(seed -> score(Scenario.load(Path.of(file), changes), seed))
                        .toList());
    }

    /** A run works out causal interest only if somebody observes it. */
    private static Metrics score(Scenario scenario, long seed) {
        return Output.inScratchFolder(folder -> Footfall.simulate(
                        scenario, seed, RunOptions.plainInto(folder).withObserver(new Observer() {}))
                .metrics()
                .orElseThrow());
    }

    <T> Stream<T> each(Function<Metrics, T> figure) {
        return scores.stream().map(figure);
    }
}
