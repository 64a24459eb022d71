package org.footfall.study.papers;

import static org.footfall.io.Values.number;
import static org.footfall.io.Values.whole;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.math.RandomStream;
import org.footfall.perception.coherence.Fit;
import org.footfall.perception.coherence.IndicatorHistograms;
import org.footfall.perception.coherence.Indicators;
import org.footfall.perception.coherence.ObservedPair;
import org.footfall.perception.coherence.PairModel;
import org.footfall.perception.coherence.Preprocessor;
import org.footfall.report.Findings;
import org.footfall.report.Table;
import org.footfall.study.sweep.ExperimentKeys;
import org.footfall.track.Pair;
import org.footfall.track.Relation;
import org.footfall.track.Track;
import org.footfall.track.TrackTable;

/** The coherence paper's protocol: fit on a random tenth of each class of pairs, test on the rest, and repeat. */
final class CoherenceProtocol {
    private static final long MOST_SAMPLES = 5_000_000;
    private static final String MISSED = "Mis-detections, % (Figure 10)";
    private static final String FITTED = "Fitted parameters";

    static final Section KEYS = ExperimentKeys.KEYS.extend(
            "Study of the coherence paper",
            "The study `coherence_paper` fits the paper's model on a random share of the pairs, tests it on the "
                    + "rest, and repeats that.");

    static {
        KEYS.add(SceneKeys.FOLDER);
        KEYS.add(SceneKeys.SCENES);
    }

    private static final Key<Integer> REPEATS =
            KEYS.optional("repeats", whole(1, 10_000), 100, "How many times the pairs are split, fitted and tested.");
    private static final Key<Double> TRAINING_SHARE = KEYS.optional(
            "training_share", number(0.01, 0.9), 0.1, "The share of each class of pairs that the model is fitted on.");
    private static final Key<Integer> SEED =
            KEYS.optional("seed", whole(0, Integer.MAX_VALUE), 1, "The seed of the random splits.");

    private record Case(ObservedPair pair, Thresholds.Means means, double side) {}

    private record Cell(String table, String row, String column) {}

    private final List<Case> cases = new ArrayList<>();
    private final CoherenceFigures figures = new CoherenceFigures();
    private final Map<Cell, SummaryStatistics> results = new LinkedHashMap<>();

    private CoherenceProtocol() {}

    static Findings run(Setting root) {
        KEYS.read(root);
        int repeats = root.read(REPEATS);
        double share = root.read(TRAINING_SHARE);
        RandomStream dice = new RandomStream(root.read(SEED));
        List<LabelledScene> scenes = LabelledScene.read(root, root.get(SceneKeys.FOLDER));
        if (scenes.stream()
                        .flatMap(scene -> scene.parts().stream())
                        .mapToLong(part -> samples(part.tracks()))
                        .sum()
                > MOST_SAMPLES) {
            throw root.get(SceneKeys.SCENES)
                    .error(Text.format(
                            "the protocol looks at every pair at every tick, and these scenes are over its limit of %,d such samples",
                            MOST_SAMPLES));
        }
        CoherenceProtocol protocol = new CoherenceProtocol();
        scenes.forEach(scene -> scene.parts().forEach(protocol::observe));
        long coherent = protocol.cases.stream()
                .filter(each -> each.pair.relation().isCoherent())
                .count();
        if (coherent < 2 || protocol.cases.size() - coherent < 2) {
            throw root.get(SceneKeys.SCENES).error("the protocol needs at least two coherent pairs and two others");
        }
        IntStream.range(0, repeats).forEach(repeat -> protocol.split(share, dice));

        Map<String, Table> tables = new LinkedHashMap<>();
        protocol.results.forEach((key, values) -> tables.computeIfAbsent(key.table, Table::new)
                .put(key.row, key.column, values, key.table.equals(FITTED) ? 3 : 2));
        IndicatorHistograms all = protocol.histograms(protocol.cases);
        return Experiment.findings(
                root,
                Text.format(
                        "%s: %,d pairs, of which %,d are coherent. Means and standard deviations over %d splits, with %s%% to train on.",
                        scenes.stream().map(LabelledScene::title).collect(Collectors.joining(", ")),
                        protocol.cases.size(),
                        coherent,
                        repeats,
                        Text.number(100 * share)),
                List.copyOf(tables.values()),
                protocol.figures.draw(
                        all,
                        Fit.model(all).orPublished().laws(protocol.cases.get(0).side),
                        Objects.requireNonNull(tables.get(MISSED))));
    }

    private static long samples(TrackTable tracks) {
        return Arrays.stream(tracks.ticks())
                .map(tick -> tracks.rowsAt(tick).length)
                .map(count -> count * (count - 1) / 2)
                .sum();
    }

    /** Any two tracks that exist together are a pair, however briefly. */
    private void observe(LabelledScene.Part part) {
        Map<Long, List<Indicators>> pairs = new TreeMap<>();
        Preprocessor.play(part.tracks(), frame -> {
            List<Track> tracks = frame.tracks();
            for (int k = 0; k < tracks.size(); k++) {
                Track a = tracks.get(k);
                for (Track b : tracks.subList(k + 1, tracks.size())) {
                    long key = Pair.key(a.id(), b.id());
                    pairs.computeIfAbsent(key, any -> new ArrayList<>()).add(Indicators.of(a, b));
                    figures.addOffset(part.labels().containsKey(key), b.x() - a.x(), b.y() - a.y());
                }
            }
        });
        pairs.forEach((key, seen) -> {
            ObservedPair pair = new ObservedPair(part.labels().getOrDefault(key, Relation.NONE), seen);
            cases.add(new Case(pair, new Thresholds.Means(pair), part.side()));
        });
    }

    private IndicatorHistograms histograms(List<Case> some) {
        IndicatorHistograms seen = new IndicatorHistograms(1.5 * cases.get(0).side);
        some.forEach(each -> each.pair.samples().forEach(sample -> seen.add(sample, each.pair.relation())));
        return seen;
    }

    private void split(double share, RandomStream dice) {
        List<Case> training = new ArrayList<>();
        List<Case> test = new ArrayList<>();
        for (Relation relation : Relation.values()) {
            List<Case> own = cases.stream()
                    .filter(each -> each.pair.relation() == relation)
                    .collect(Collectors.toCollection(ArrayList::new));
            dice.shuffle(own);
            int count = (int) Math.min(own.size(), Math.max(1, Math.round(share * own.size())));
            training.addAll(own.subList(0, count));
            test.addAll(own.subList(count, own.size()));
        }
        PairModel fitted = Fit.model(histograms(training));
        test(
                test,
                fitted.orPublished(),
                Thresholds.fit(training.stream().map(Case::means).toList()));
        note(FITTED, "nu, m", "value", fitted.nu());
        note(FITTED, "sigma, m", "value", fitted.sigma());
        note(FITTED, "kappa of theta, coherent", "value", fitted.kappaCoherent());
        note(FITTED, "kappa of theta, non-coherent", "value", fitted.kappaStrangers());
        note(FITTED, "kappa of phi, side by side", "value", fitted.kappaSideBySide());
        note(FITTED, "kappa of phi, tandem", "value", fitted.kappaTandem());
    }

    private record Tested(
            Relation relation,
            boolean byDistance,
            boolean byAlignment,
            boolean byThresholds,
            boolean byFormation,
            boolean formationByThresholds) {}

    private void test(List<Case> test, PairModel model, Thresholds thresholds) {
        List<Tested> right = test.parallelStream()
                .map(each -> {
                    PairModel.Laws laws = model.laws(each.side);
                    Relation relation = each.pair.relation();
                    return new Tested(
                            relation,
                            each.pair.isCoherentByDistance(laws) == relation.isCoherent(),
                            each.pair.isCoherentByAlignment(laws) == relation.isCoherent(),
                            thresholds.isCoherent(each.means) == relation.isCoherent(),
                            relation.isCoherent() && each.pair.isTandem(laws) == (relation == Relation.TANDEM),
                            thresholds.isTandem(each.means) == (relation == Relation.TANDEM));
                })
                .toList();
        Map<String, Predicate<Relation>> classes = new LinkedHashMap<>();
        classes.put("non-coherent", relation -> !relation.isCoherent());
        classes.put("coherent", Relation::isCoherent);
        classes.put("total", relation -> true);
        String table = "Coherence told right, % (Table I)";
        rates(table, "delta", right, classes, Tested::byDistance);
        rates(table, "cos theta", right, classes, Tested::byAlignment);
        rates(table, "thresholds", right, classes, Tested::byThresholds);

        Map<String, Predicate<Relation>> formations = new LinkedHashMap<>();
        formations.put("tandem", Relation.TANDEM::equals);
        formations.put("side by side", Relation.SIDE_BY_SIDE::equals);
        formations.put("total", Set.of(Relation.TANDEM, Relation.SIDE_BY_SIDE)::contains);
        table = "Formation told right, % (Table I)";
        rates(table, "cos phi", right, formations, Tested::byFormation);
        rates(table, "thresholds", right, formations, Tested::formationByThresholds);

        classes.remove("total");
        rates(MISSED, "delta only", right, classes, each -> !each.byDistance && each.byAlignment);
        rates(MISSED, "both", right, classes, each -> !each.byDistance && !each.byAlignment);
        rates(MISSED, "cos theta only", right, classes, each -> each.byDistance && !each.byAlignment);
    }

    private void rates(
            String table,
            String row,
            List<Tested> tested,
            Map<String, Predicate<Relation>> classes,
            Predicate<Tested> counts) {
        classes.forEach((column, member) -> note(
                table,
                row,
                column,
                tested.stream()
                        .filter(each -> member.test(each.relation))
                        .mapToInt(each -> counts.test(each) ? 100 : 0)
                        .average()
                        .orElse(Double.NaN)));
    }

    private void note(String table, String row, String column, double value) {
        if (!Double.isNaN(value)) {
            results.computeIfAbsent(new Cell(table, row, column), any -> new SummaryStatistics())
                    .addValue(value);
        }
    }
}
