package org.footfall.study.sweep;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.io.CsvWriter;
import org.footfall.math.Estimate;
import org.footfall.study.batch.JobFolder;
import org.footfall.study.batch.ScoredRun;
import org.footfall.study.batch.Scores;

/** Every score of every run of a sweep. One that a run lacks is NaN. */
final class Results {
    static final String STUCK = "crowd.stuck";
    private static final int DIGITS = 6;

    /** With people stuck in more than this share of a variant's runs, the other runs do not stand for it. */
    private static final double MOST_JAMMED = 0.1;

    /** A number for each run, by the index of its seed. */
    interface Measure {
        double of(Variant variant, int seed);
    }

    private final Plan plan;
    private final Map<String, double[][]> byScore = new LinkedHashMap<>();
    private final JobFolder folder;
    private final long[] jammedRuns;

    Results(Plan plan, JobFolder folder) {
        this.plan = plan;
        this.folder = folder;
        for (Variant variant : plan.variants()) {
            for (int k = 0; k < plan.seeds().size(); k++) {
                ScoredRun run = variant.run(plan.seeds().get(k));
                if (folder.isFinished(run)) {
                    for (Map.Entry<String, Double> score : run.scores(folder).entrySet()) {
                        byScore.computeIfAbsent(score.getKey(), any -> blank())[variant.number() - 1][k] =
                                score.getValue();
                    }
                }
            }
        }
        jammedRuns = plan.variants().stream()
                .mapToLong(variant -> jammed(variant).count())
                .toArray();
    }

    private double[][] blank() {
        double[][] values = new double[plan.variants().size()][plan.seeds().size()];
        Arrays.stream(values).forEach(row -> Arrays.fill(row, Double.NaN));
        return values;
    }

    /** Of every score that some run has. */
    Collection<String> names() {
        return byScore.keySet();
    }

    /** Those that the plan asks for, or else the usual ones; as far as any run has them. */
    List<String> shown() {
        Stream<String> usual =
                byScore.containsKey(Scores.HEADLINES.get(0)) ? Scores.HEADLINES.stream() : Scores.OF_VISITS.stream();
        return Stream.concat(
                        plan.scores().isEmpty() ? usual : plan.scores().stream(), plan.thresholds().keySet().stream())
                .distinct()
                .filter(byScore::containsKey)
                .toList();
    }

    /** As the run gave it. */
    double recorded(String score, Variant variant, int seed) {
        double[][] values = byScore.get(score);
        return values == null ? Double.NaN : values[variant.number() - 1][seed];
    }

    /** As it goes into means. A jam leaves the visits of the few who got out, which say nothing of the variant. */
    double value(String score, Variant variant, int seed) {
        return (isJammed(variant) || recorded(STUCK, variant, seed) > 0) && Scores.isOfWholeVisits(score)
                ? Double.NaN
                : recorded(score, variant, seed);
    }

    /** The indices of the seeds on which people were stuck. */
    IntStream jammed(Variant variant) {
        return IntStream.range(0, plan.seeds().size()).filter(seed -> recorded(STUCK, variant, seed) > 0);
    }

    /** Whether it jams too often to have figures of whole visits. */
    boolean isJammed(Variant variant) {
        return jammedRuns[variant.number() - 1] > MOST_JAMMED * plan.seeds().size();
    }

    /** Over the runs that have it. */
    double total(String score, Variant variant) {
        return IntStream.range(0, plan.seeds().size())
                .mapToDouble(seed -> recorded(score, variant, seed))
                .filter(Double::isFinite)
                .sum();
    }

    private Estimate overSeeds(IntToDoubleFunction value) {
        return Estimate.of(IntStream.range(0, plan.seeds().size()).mapToDouble(value));
    }

    Estimate of(String score, Variant variant) {
        return overSeeds(seed -> value(score, variant, seed));
    }

    /** Seed by seed, so that what the two share drops out. */
    Estimate difference(String score, Variant variant, Variant from) {
        return overSeeds(seed -> value(score, variant, seed) - value(score, from, seed));
    }

    Estimate of(String score, List<Variant> variants) {
        return of((variant, seed) -> value(score, variant, seed), variants);
    }

    /** In a grid the seeds are the independent draws, and in a hypercube the variants are. */
    Estimate of(Measure measure, List<Variant> variants) {
        return plan.drawn()
                ? Estimate.of(variants.stream()
                        .mapToDouble(variant ->
                                overSeeds(seed -> measure.of(variant, seed)).mean()))
                : overSeeds(seed -> variants.stream()
                        .mapToDouble(variant -> measure.of(variant, seed))
                        .filter(Double::isFinite)
                        .average()
                        .orElse(Double.NaN));
    }

    /** An estimate for each level of an axis. */
    List<Estimate> along(String score, int axis, List<Variant> line) {
        return IntStream.range(0, plan.axes().get(axis).levels().size())
                .mapToObj(level -> of(score, Variant.at(line, axis, level)))
                .toList();
    }

    private List<String> columns(Collection<String> more) {
        return Stream.of(
                        List.of("variant"), plan.axes().stream().map(Axis::name).toList(), more)
                .flatMap(Collection::stream)
                .toList();
    }

    private static CsvWriter row(CsvWriter csv, Variant variant) {
        csv.row().integer(variant.number());
        variant.labels().forEach(csv::textOrNumber);
        return csv;
    }

    /** A row for each run. */
    void writeRuns(Path file) {
        CsvWriter.replace(
                file,
                columns(Stream.concat(Stream.of("seed", "failure"), byScore.keySet().stream())
                        .toList()),
                csv -> {
                    for (Variant variant : plan.variants()) {
                        for (int k = 0; k < plan.seeds().size(); k++) {
                            row(csv, variant)
                                    .integer(plan.seeds().get(k))
                                    .text(folder.failure(
                                                    variant.run(plan.seeds().get(k)))
                                            .orElse(""));
                            for (String score : byScore.keySet()) {
                                csv.significant(recorded(score, variant, k), DIGITS);
                            }
                            csv.end();
                        }
                    }
                });
    }

    /** A row for each variant and score, with its difference from the first variant. */
    void writeSummary(Path file) {
        CsvWriter.replace(
                file,
                columns(List.of(
                        "score",
                        "runs",
                        "mean",
                        "low",
                        "high",
                        "difference",
                        "difference_low",
                        "difference_high",
                        "difference_runs")),
                csv -> {
                    for (Variant variant : plan.variants()) {
                        for (String score : byScore.keySet()) {
                            Estimate own = of(score, variant);
                            Estimate gain =
                                    difference(score, variant, plan.variants().get(0));
                            row(csv, variant).text(score).integer(own.count());
                            DoubleStream.of(own.mean(), own.low(), own.high(), gain.mean(), gain.low(), gain.high())
                                    .forEach(value -> csv.significant(value, DIGITS));
                            csv.integer(gain.count()).end();
                        }
                    }
                });
    }
}
