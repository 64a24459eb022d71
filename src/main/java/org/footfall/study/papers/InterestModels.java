package org.footfall.study.papers;

import static org.footfall.io.Values.listOf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.footfall.analysis.scoring.InterestEvaluation;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Key;
import org.footfall.io.Output;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Values;
import org.footfall.report.Findings;
import org.footfall.report.Table;
import org.footfall.run.Footfall;
import org.footfall.run.Model;
import org.footfall.run.Observer;
import org.footfall.run.RunFolder;
import org.footfall.run.RunOptions;
import org.footfall.scenario.Scenario;
import org.footfall.study.sweep.ExperimentKeys;
import org.footfall.track.Interest;
import org.footfall.track.Primitive;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** The default model of interest beside the paper's, from simulated lasers to the leading target. */
final class InterestModels {
    private static final List<String> PRIMITIVES = Stream.concat(
                    Text.labels(Primitive.class).stream(), Stream.of(Interest.NONE))
            .toList();

    private static final Section SCENE = Section.of(
            "Scene of interest",
            "A simulation to score the models of interest on. Its scenario needs a rig and a simulated crowd.");
    private static final Key<String> NAME = SCENE.optional(
            "name", Values.TEXT, "The name of the scene in the tables. Without it, the scenario's name is used.");

    static {
        Simulated.addKeysTo(SCENE);
    }

    static final Section KEYS = ExperimentKeys.KEYS.extend(
            "Study of interest models",
            "The study `interest_models` scores the default model of interest and the paper's, from simulated "
                    + "scans.");
    private static final Key<List<Setting>> SCENES =
            KEYS.needed("scenes", listOf(SCENE), "The scenes, of which there is at least one.");

    private record Job(String name, Scenario scenario, long seed) {}

    private record Outcome(
            Metrics.InterestScores finished, Metrics.InterestScores causal, Metrics.InterestScores paper) {}

    private InterestModels() {}

    static Findings run(Setting root) {
        KEYS.read(root);
        List<Job> jobs = new ArrayList<>();
        for (Setting scene : root.get(SCENES).list()) {
            SCENE.read(scene);
            for (long seed : Simulated.seeds(scene)) {
                Scenario scenario = Simulated.scenario(scene, Stream.of());
                if (scenario.rig() == null || scenario.playback() != null) {
                    throw scene.get(Simulated.SCENARIO)
                            .error("this study needs a scenario with a rig and a simulated crowd");
                }
                jobs.add(new Job(scene.read(NAME, scenario.name()), scenario, seed));
            }
        }
        if (jobs.isEmpty()) {
            throw root.get(SCENES).error("expected a list of scenes, each with a 'scenario'");
        }
        Map<String, List<Outcome>> outcomes = jobs.parallelStream()
                .collect(Collectors.groupingBy(
                        Job::name,
                        LinkedHashMap::new,
                        Collectors.mapping(InterestModels::outcome, Collectors.toList())));
        Table targets = new Table("Leading target right");
        Table primitives = new Table("Primitive right");
        Table confusion = new Table("The default model's primitive, as shares of each true one");
        outcomes.forEach((name, runs) -> {
            Map<String, Function<Outcome, Metrics.InterestScores>> models = new LinkedHashMap<>();
            models.put("default", Outcome::finished);
            models.put("default, causal", Outcome::causal);
            models.put("paper", Outcome::paper);
            models.forEach((model, scores) -> {
                targets.put(
                        name, model, pooled(runs.stream().map(scores).toList(), Metrics.InterestScores::accuracy), 3);
                primitives.put(
                        name,
                        model,
                        pooled(runs.stream().map(scores).toList(), Metrics.InterestScores::primitiveAccuracy),
                        3);
            });
            PRIMITIVES.forEach(truth -> confuse(name, truth, runs, confusion));
        });
        return Experiment.findings(
                root,
                "Simulated. Shares of the true rows, pooled over the seeds, without the first second after each change. A body with no track is "
                        + "wrong. The paper's method is given the same finished tracks as the default.",
                List.of(targets, primitives, confusion),
                List.of());
    }

    private static Outcome outcome(Job job) {
        return Output.inScratchFolder(folder -> {
            RunFolder run = Footfall.simulate(
                    job.scenario,
                    job.seed,
                    RunOptions.into(folder.resolve("default")).withObserver(new Observer() {}));
            RunFolder paper = Footfall.analyze(
                    run.path().resolve(TrackWriter.FILE),
                    null,
                    job.scenario,
                    RunOptions.into(folder.resolve("paper")).with(Model.PAPER));
            Metrics.InterestScores scores =
                    Objects.requireNonNull(run.metrics().orElseThrow().interest());
            return new Outcome(
                    settled(scores),
                    settled(scores.causal()),
                    settled(Footfall.score(paper.path(), run.path()).interest()));
        });
    }

    private static Metrics.InterestScores settled(Metrics.@Nullable InterestScores scores) {
        return Objects.requireNonNull(Objects.requireNonNull(scores).settled());
    }

    private static double pooled(
            List<Metrics.InterestScores> runs, Function<Metrics.InterestScores, @Nullable Double> share) {
        return runs.stream()
                        .mapToDouble(run -> run.samples() * Objects.requireNonNullElse(share.apply(run), 0.0))
                        .sum()
                / runs.stream().mapToInt(Metrics.InterestScores::samples).sum();
    }

    private static void confuse(String name, String truth, List<Outcome> runs, Table table) {
        Map<String, Integer> counts = new HashMap<>();
        runs.forEach(run -> Objects.requireNonNull(run.finished.confusion())
                .getOrDefault(truth, Map.of())
                .forEach((found, count) -> counts.merge(found, count, Integer::sum)));
        double total = counts.values().stream().mapToInt(Integer::intValue).sum();
        if (total > 0) {
            Stream.concat(PRIMITIVES.stream(), Stream.of(InterestEvaluation.MISSED))
                    .forEach(found -> table.put(name + ": " + truth, found, counts.getOrDefault(found, 0) / total, 2));
            table.put(name + ": " + truth, "rows", total, 0);
        }
    }
}
