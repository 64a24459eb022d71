package org.footfall.study.papers;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.footfall.analysis.scoring.Correspondence;
import org.footfall.analysis.scoring.PairEvaluation;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Values;
import org.footfall.perception.coherence.PairFinder;
import org.footfall.report.Findings;
import org.footfall.report.Table;
import org.footfall.run.Model;
import org.footfall.study.sweep.ExperimentKeys;
import org.footfall.track.Relation;
import org.footfall.track.Ticks;

/** The default model of coherence beside the paper's, on labelled scenes. */
final class PairModels {
    private static final int BINS = 10;
    private static final int LEAST_TICKS = 2 * Ticks.PER_SECOND;

    static final Section KEYS = ExperimentKeys.KEYS.extend(
            "Study of pair models",
            "The study `pair_models` scores the default model of coherence and the paper's on labelled scenes.");

    static {
        KEYS.add(SceneKeys.FOLDER);
        KEYS.add(SceneKeys.SCENES);
    }

    private static final Key<Path> TRAINING = KEYS.optional(
            "training",
            Values.FILE,
            "A [file of scenes](#scenes) to fit on, whose data are in this file's `folder`. Without it, the "
                    + "study fits on its own scenes. Each fit of the default model leaves out the scene that it is scored "
                    + "on.");

    private PairModels() {}

    /** One model's verdicts on one scene, pooled over its parts. */
    private static final class Outcome {
        private final double[] surplus = new double[BINS];
        private int listed;
        private int hits;
        private int errors;
        private int formations;
        private int rightFormations;

        Outcome(LabelledScene scene, Model model) {
            scene.parts().forEach(part -> add(part, model));
        }

        private void add(LabelledScene.Part part, Model model) {
            Map<Long, Relation> found = new HashMap<>();
            PairFinder finder = model.pairFinder(part.side(), pair -> {
                if (pair.relation().isCoherent()) {
                    found.put(pair.key(), pair.relation());
                }
                if (pair.end() - pair.start() + 1 >= LEAST_TICKS) {
                    listed++;
                    surplus[Math.min(BINS - 1, (int) (pair.probability() * BINS))] +=
                            pair.probability() - (part.labels().containsKey(pair.key()) ? 1 : 0);
                }
            });
            part.tracks().play(finder);
            finder.finish();
            Metrics.PairScores scores =
                    new PairEvaluation(part.labels(), found, new Correspondence.Same(part.tracks())).scores(null);
            hits += scores.truePositives();
            errors += scores.falsePositives() + scores.falseNegatives();
            for (Relation formation : List.of(Relation.SIDE_BY_SIDE, Relation.TANDEM)) {
                Map<String, Integer> row = scores.confusion().getOrDefault(Text.label(formation), Map.of());
                rightFormations += row.getOrDefault(Text.label(formation), 0);
                formations += row.getOrDefault(Text.label(Relation.SIDE_BY_SIDE), 0)
                        + row.getOrDefault(Text.label(Relation.TANDEM), 0);
            }
        }

        double f1() {
            return 2.0 * hits / (2 * hits + errors);
        }

        double calibrationError() {
            return Arrays.stream(surplus).map(Math::abs).sum() / listed;
        }
    }

    static Findings run(Setting root) {
        KEYS.read(root);
        List<LabelledScene> scenes = LabelledScene.read(root, root.get(SceneKeys.FOLDER));
        List<LabelledScene> training = root.has(TRAINING)
                ? PairCalibration.scenes(Experiment.load(root.read(TRAINING), List.of()), root.get(SceneKeys.FOLDER))
                : scenes;
        Table f1 = new Table("Pairwise F1");
        Table errors = new Table("Wrong pairs");
        Table more = new Table("The default model");
        for (LabelledScene scene : scenes) {
            Map<String, Model> models = new LinkedHashMap<>();
            models.put("default", Model.DEFAULT);
            List<LabelledScene> others = training.stream()
                    .filter(other -> !other.name().equals(scene.name()))
                    .toList();
            if (!others.isEmpty()) {
                models.put("fitted without the scene", PairCalibration.weights(others, scene.name()));
            }
            models.put("paper, published", Model.PAPER);
            models.put("paper, refitted", PairCalibration.paper(List.of(scene), scene.name()));
            models.forEach((name, model) -> {
                Outcome outcome = new Outcome(scene, model);
                f1.put(scene.title(), name, outcome.f1(), 3);
                errors.put(scene.title(), name, (double) outcome.errors, 0);
                if (model.equals(Model.DEFAULT)) {
                    more.put(scene.title(), "calibration error", outcome.calibrationError(), 3);
                    more.put(
                            scene.title(), "formation right", (double) outcome.rightFormations / outcome.formations, 3);
                }
            });
        }
        return Experiment.findings(
                root,
                "Pairs that exist together for 2 s, on the given tracks. The paper's method is refitted on the whole of the scene that it is "
                        + "scored on. The expected calibration error is over ten bins, among the pairs that come within 3 m.",
                List.of(f1, errors, more),
                List.of());
    }
}
