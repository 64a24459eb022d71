package org.footfall.study.sweep;

import static org.footfall.io.Values.choice;
import static org.footfall.io.Values.listOf;
import static org.footfall.io.Values.mapOf;
import static org.footfall.io.Values.number;
import static org.footfall.io.Values.oneOrMore;
import static org.footfall.io.Values.whole;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.io.Change;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Values;
import org.footfall.math.RandomStream;
import org.footfall.study.batch.Batch;
import org.footfall.study.batch.Scores;
import org.footfall.study.batch.Seeds;

/**
 * A sweep's file, read and checked.
 *
 * @param drawn whether the variants are a Latin hypercube, and not a grid
 * @param lengthened whether some variants were given the longer duration of another
 * @param scores those to show; none for the usual ones
 * @param thresholds the least that the user accepts, by score
 */
record Plan(
        String name,
        List<Axis> axes,
        boolean drawn,
        List<Variant> variants,
        boolean lengthened,
        List<Long> seeds,
        List<String> scores,
        Map<String, Double> thresholds) {
    private static final int MOST_VARIANTS = 10_000;

    static final Section KEYS = ExperimentKeys.KEYS.extend(
            "Sweep", "The study `sweep` [runs variants of a scenario](stress-tests.md) on the same seeds.");
    private static final Key<Path> SCENARIO = KEYS.optional(
            "scenario",
            Values.FILE,
            "The scenario that all variants start from. It is needed, unless `set` or an axis sets `scenario`.");
    private static final Key<String> MODEL = KEYS.optional(
            "model",
            Values.TEXT,
            "The model that all variants start from: `default`, `paper` or a [model file](#model). Without this "
                    + "key it is `default`.");
    private static final Key<List<Change>> SET =
            KEYS.optional("set", Change.LIST, "Changes that hold for all variants, in the form of `--set`.");
    private static final Key<List<Setting>> VARY =
            KEYS.optional("vary", listOf(Axis.KEYS), "The things to vary. Without any, the scenario runs as it is.");
    private static final Key<Design> DESIGN = KEYS.optional(
            "design",
            choice(Design.class),
            "grid",
            "A `grid` tries every combination of the axes' values. A `latin_hypercube` draws `samples` variants "
                    + "that cover each axis evenly.");
    private static final Key<Integer> SAMPLES = KEYS.optional(
            "samples",
            whole(2, MOST_VARIANTS),
            "The number of variants in a Latin hypercube. That design needs it, and a grid does not take it.");
    private static final Key<List<Long>> SEEDS =
            KEYS.optional("seeds", Seeds.TYPE, 5, "The seeds on which every variant runs.");
    private static final Key<List<String>> SCORES = KEYS.optional(
            "scores",
            oneOrMore(Values.TEXT.as("a score", score -> Scores.checked(score, score.text()))),
            "The [scores](accuracy.md#scores) to show, by their paths in `metrics.json`, such as "
                    + "`tracking.visible.mota`. Without this key, the headline scores are shown.");
    private static final Key<Map<String, Double>> THRESHOLDS = KEYS.optional(
            "thresholds",
            mapOf("scores", number(-1e9, 1e9)),
            "The least value that you accept for each score. The report says where a score first falls below " + "it.");

    private enum Design {
        GRID,
        LATIN_HYPERCUBE
    }

    static Plan read(Setting root) {
        KEYS.read(root);
        List<Change> base = new ArrayList<>();
        Stream.of(SCENARIO, MODEL)
                .filter(root::has)
                .forEach(key -> base.add(
                        root.get(key).change(key.name() + "=" + root.get(key).text())));
        base.addAll(root.read(SET));
        boolean drawn = root.read(DESIGN) == Design.LATIN_HYPERCUBE;
        if (!drawn && root.has(SAMPLES)) {
            throw root.get(SAMPLES).error("'samples' goes with 'design: latin_hypercube'");
        }
        List<Axis> axes = new ArrayList<>();
        for (Setting entry : root.get(VARY).list()) {
            Axis axis = Axis.read(
                    entry,
                    drawn,
                    changes -> variant(
                            root,
                            0,
                            base,
                            Stream.concat(
                                            axes.stream()
                                                    .map(earlier ->
                                                            earlier.levels().get(0)),
                                            Stream.of(new Axis.Level("", changes)))
                                    .toList(),
                            List.of()));
            if (axes.stream().anyMatch(other -> other.name().equals(axis.name()))) {
                throw entry.error("another entry is already called '" + axis.name() + "'");
            }
            axes.add(axis);
        }
        List<Long> seeds = root.read(SEEDS);
        double count = drawn
                ? root.read(SAMPLES)
                : axes.stream().mapToDouble(axis -> axis.levels().size()).reduce(1, (a, b) -> a * b);
        if (count > MOST_VARIANTS || count * seeds.size() > Batch.MOST_RUNS) {
            throw root.get(VARY)
                    .error(Text.number(count) + " variants on " + seeds.size() + " seeds are over the limit of "
                            + MOST_VARIANTS + " variants and " + Batch.MOST_RUNS + " runs");
        }
        List<Variant> variants = new ArrayList<>();
        for (double[] shares : drawn ? hypercube((int) count, axes.size()) : grid((int) count, axes)) {
            List<Integer> bins = IntStream.range(0, shares.length)
                    .mapToObj(k -> axes.get(k).bin(shares[k]))
                    .toList();
            variants.add(variant(
                    root,
                    variants.size() + 1,
                    base,
                    IntStream.range(0, shares.length)
                            .mapToObj(k -> drawn
                                    ? axes.get(k).draw(shares[k])
                                    : axes.get(k).levels().get(bins.get(k)))
                            .toList(),
                    bins));
        }
        // Totals grow with time, so variants differ in duration only where that is what the sweep varies.
        double longest = variants.stream().mapToDouble(Variant::duration).max().orElseThrow();
        boolean lengthens = axes.stream().noneMatch(Axis::setsDuration)
                && variants.stream().anyMatch(variant -> variant.endsBefore(longest));
        variants.replaceAll(variant -> lengthens && variant.endsBefore(longest) ? variant.lasting(longest) : variant);
        Setting limits = root.get(THRESHOLDS);
        limits.keys().forEach(key -> Scores.checked(limits.get(key), key));
        Map<String, Double> thresholds = root.read(THRESHOLDS);
        return new Plan(
                root.read(ExperimentKeys.NAME, "sweep"),
                axes,
                drawn,
                variants,
                lengthens,
                seeds,
                root.read(SCORES),
                thresholds);
    }

    private static Variant variant(
            Setting root, int number, List<Change> base, List<Axis.Level> levels, List<Integer> bins) {
        List<Change> changes = Stream.concat(base.stream(), levels.stream().flatMap(level -> level.changes().stream()))
                .toList();
        if (Variant.last(changes, SCENARIO.name()).isEmpty()) {
            throw root.get(SCENARIO).error("this key is needed");
        }
        return Variant.of(number, levels.stream().map(Axis.Level::label).toList(), bins, changes);
    }

    /** The middle of each cell, with the last axis changing fastest. */
    private static double[][] grid(int count, List<Axis> axes) {
        double[][] shares = new double[count][axes.size()];
        for (int variant = 0; variant < count; variant++) {
            for (int k = axes.size() - 1, rest = variant; k >= 0; k--) {
                int levels = axes.get(k).levels().size();
                shares[variant][k] = (rest % levels + 0.5) / levels;
                rest /= levels;
            }
        }
        return shares;
    }

    /** Each axis is cut into as many strata as there are samples, and each stratum is drawn from once. */
    static double[][] hypercube(int samples, int axes) {
        RandomStream dice = new RandomStream(samples);
        double[][] shares = new double[samples][axes];
        for (int k = 0; k < axes; k++) {
            List<Integer> strata =
                    new ArrayList<>(IntStream.range(0, samples).boxed().toList());
            dice.shuffle(strata);
            for (int sample = 0; sample < samples; sample++) {
                shares[sample][k] = (strata.get(sample) + dice.uniform()) / samples;
            }
        }
        return shares;
    }

    /** Its values on some axes, in words. */
    String describe(Variant variant, IntPredicate axis) {
        return IntStream.range(0, axes.size())
                .filter(axis)
                .mapToObj(k -> axes.get(k).name() + " " + variant.labels().get(k))
                .collect(Collectors.joining(", "));
    }

    String describe(Variant variant) {
        return axes.isEmpty() ? "as given" : describe(variant, any -> true);
    }

    /** The variants that differ on one axis only, by their values on the others. A hypercube has no such lines, and is one. */
    Map<String, List<Variant>> linesAlong(int axis) {
        return variants.stream()
                .collect(Collectors.groupingBy(
                        variant -> drawn ? "" : describe(variant, other -> other != axis),
                        LinkedHashMap::new,
                        Collectors.toList()));
    }

    /** The axes of numbers, or else all. */
    List<Integer> mainAxes() {
        boolean anyOrdered = axes.stream().anyMatch(Axis::isOrdered);
        return IntStream.range(0, axes.size())
                .filter(k -> axes.get(k).levels().size() > 1
                        && (!anyOrdered || axes.get(k).isOrdered()))
                .boxed()
                .toList();
    }
}
