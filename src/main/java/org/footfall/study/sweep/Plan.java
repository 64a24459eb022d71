package org.footfall.study.sweep;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.io.Bounds;
import org.footfall.io.Change;
import org.footfall.io.Setting;
import org.footfall.io.Text;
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
    private static final int USUAL_SEEDS = 5;

    private enum Design {
        GRID,
        LATIN_HYPERCUBE
    }

    static Plan read(Setting root) {
        root.allowKeys(
                "format",
                "name",
                "study",
                "scenario",
                "model",
                "set",
                "vary",
                "design",
                "samples",
                "seeds",
                "scores",
                "thresholds");
        List<Change> base = new ArrayList<>();
        Stream.of("scenario", "model")
                .filter(key -> root.get(key).isGiven())
                .forEach(key ->
                        base.add(root.get(key).change(key + "=" + root.get(key).text())));
        base.addAll(Change.read(root.get("set")));
        boolean drawn = root.get("design").choice(Design.GRID) == Design.LATIN_HYPERCUBE;
        if (!drawn && root.get("samples").isGiven()) {
            throw root.get("samples").error("'samples' goes with 'design: latin_hypercube'");
        }
        List<Axis> axes = new ArrayList<>();
        for (Setting entry : root.get("vary").list()) {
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
        List<Long> seeds = Seeds.read(root.get("seeds"), USUAL_SEEDS);
        double count = drawn
                ? root.get("samples").integer(new Bounds(2, MOST_VARIANTS))
                : axes.stream().mapToDouble(axis -> axis.levels().size()).reduce(1, (a, b) -> a * b);
        if (count > MOST_VARIANTS || count * seeds.size() > Batch.MOST_RUNS) {
            throw root.get("vary")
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
        Map<String, Double> thresholds = new LinkedHashMap<>();
        Setting limits = root.get("thresholds");
        limits.keys()
                .forEach(key -> thresholds.put(
                        Scores.checked(limits.get(key), key), limits.get(key).number(new Bounds(-1e9, 1e9))));
        return new Plan(
                root.get("name").text("sweep"),
                axes,
                drawn,
                variants,
                lengthens,
                seeds,
                root.get("scores").oneOrMore().stream()
                        .map(score -> Scores.checked(score, score.text()))
                        .toList(),
                thresholds);
    }

    private static Variant variant(
            Setting root, int number, List<Change> base, List<Axis.Level> levels, List<Integer> bins) {
        List<Change> changes = Stream.concat(base.stream(), levels.stream().flatMap(level -> level.changes().stream()))
                .toList();
        if (Variant.last(changes, "scenario").isEmpty()) {
            throw root.get("scenario").error("this key is needed");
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
