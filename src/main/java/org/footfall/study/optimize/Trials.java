package org.footfall.study.optimize;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.footfall.io.InputException;
import org.footfall.io.Yaml;
import org.footfall.run.Model;
import org.footfall.scenario.Scenario;
import org.footfall.study.batch.Batch;
import org.footfall.study.batch.Effort;
import org.footfall.study.batch.ScoredRun;

/** The search's runs. They are kept, so that a search that was stopped gets quickly back to where it was. */
final class Trials {
    static final String FOLDER = "search";

    /** Above any seed that a file can name, so that the confirmation never shares one. */
    private static final long FIRST_SEED = 1L << 32;

    private final Path out;
    private final Map<String, Object> definition;
    private final Effort effort;
    private final long firstSeed;
    private int expected;
    private int done;

    Trials(Path out, Map<String, Object> definition, Effort effort, int seed) {
        this.out = out;
        this.definition = definition;
        this.effort = effort;
        firstSeed = FIRST_SEED * seed;
    }

    /** Claims the folder. */
    void open(int expectedRuns) {
        expected = expectedRuns;
        Batch.run(out, definition, List.of(), 0, next());
    }

    int done() {
        return done;
    }

    int left() {
        return Math.max(1, expected - done);
    }

    long seed(int index) {
        return firstSeed + index;
    }

    /** For the next job, whose runs count on from those so far. */
    Effort next() {
        int before = done;
        return effort.heardBy(
                (now, total) -> effort.progress().reached(before + now, Math.max(expected, before + total)),
                notice -> {});
    }

    void stopIfAsked() {
        if (!next().progress().reached(0, 0) || Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    /** For each scenario, its mean scores over some of the search's seeds. A score that no run has is 0. */
    List<ToDoubleFunction<String>> run(List<Scenario> scenarios, int firstSeedIndex, int seeds) {
        List<ScoredRun> runs = new ArrayList<>();
        for (Scenario scenario : scenarios) {
            String text = Yaml.write(scenario.resolved());
            IntStream.range(0, seeds)
                    .forEach(k -> runs.add(new ScoredRun(
                            FOLDER + "/run-" + (done + runs.size() + 1),
                            text,
                            Model.DEFAULT.toYaml(),
                            seed(firstSeedIndex + k))));
        }
        Batch.State state = Batch.run(out, definition, runs, 0, next());
        if (state.missing() > 0) {
            throw new CancellationException();
        }
        if (!state.failures().isEmpty()) {
            throw new InputException(out, state.failures().get(0));
        }
        done += runs.size();
        List<Map<String, Double>> scores =
                runs.stream().map(run -> run.scores(state.folder())).toList();
        return IntStream.range(0, scenarios.size())
                .<ToDoubleFunction<String>>mapToObj(k -> name -> scores.subList(k * seeds, (k + 1) * seeds).stream()
                        .filter(run -> run.containsKey(name))
                        .mapToDouble(run -> run.getOrDefault(name, 0.0))
                        .average()
                        .orElse(0))
                .toList();
    }
}
