package org.footfall.study.sweep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.io.Text;
import org.footfall.math.Estimate;
import org.footfall.report.Curves;
import org.footfall.report.Findings;
import org.footfall.report.Picture;
import org.footfall.report.Table;
import org.footfall.study.batch.Scores;

/** A sweep's tables, curves and heat maps. */
record SweepReport(Plan plan, Results results) {
    private static final int MOST_LINES = 6;
    private static final int MOST_ROWS = 200;
    private static final int MOST_COLUMNS = 8;
    private static final int MOST_MAPS = 6;

    Findings findings(Path out, List<String> failures) {
        Diagnosis diagnosis = new Diagnosis(plan, results);
        Caveats caveats = new Caveats(plan, results);
        Table means = new Table("Means, with 95% intervals");
        Table gains =
                new Table("Differences from " + plan.describe(plan.variants().get(0)) + ", seed by seed");
        for (Variant variant : plan.variants().stream().limit(MOST_ROWS).toList()) {
            for (String score : results.shown()) {
                means.put(
                        plan.describe(variant),
                        score,
                        results.of(score, variant),
                        plan.seeds().size());
                if (variant.number() > 1 && !plan.drawn()) {
                    gains.put(
                            plan.describe(variant),
                            score,
                            results.difference(score, variant, plan.variants().get(0)),
                            plan.seeds().size());
                }
            }
        }
        Findings findings = new Findings(
                plan.name(),
                "Simulated. Variants: " + plan.variants().size() + (plan.drawn() ? ", in a Latin hypercube" : "")
                        + "; seeds that they share: " + plan.seeds().size()
                        + ". A figure rests on a run for each seed, unless it says otherwise." + durations()
                        + (failures.isEmpty() ? "" : " Runs that failed, and are in no mean: " + failures.size() + ".")
                        + (plan.variants().size() > MOST_ROWS
                                ? " The tables stop after " + MOST_ROWS + " variants."
                                : ""),
                List.of(
                        Findings.failures(failures),
                        caveats.thinFigures(),
                        diagnosis.thresholds(),
                        diagnosis.worst(out)),
                Stream.concat(Stream.of(means, gains), exhibits()).toList(),
                Stream.concat(plan.mainAxes().stream().map(this::curves), maps().limit(MOST_MAPS))
                        .toList());
        return Caveats.ledByJams(List.of(caveats.jams(out)), findings);
    }

    /** For a study of visits with few variants, such as a comparison of layouts. */
    private Stream<Table> exhibits() {
        if (plan.variants().size() > MOST_COLUMNS || results.shown().stream().noneMatch(Scores.OF_VISITS::contains)) {
            return Stream.empty();
        }
        Variant first = plan.variants().get(0);
        Table shares = new Table("Share of all visitors who stopped at each exhibit");
        Table gains = new Table("Differences in that share from " + plan.describe(first));
        for (String score : results.names()) {
            Scores.exhibitOfStoppedShare(score)
                    .ifPresent(exhibit -> plan.variants().forEach(variant -> {
                        shares.put(
                                exhibit,
                                plan.describe(variant),
                                results.of(score, variant),
                                plan.seeds().size());
                        if (variant.number() > 1 && !plan.drawn()) {
                            gains.put(
                                    exhibit,
                                    plan.describe(variant),
                                    results.difference(score, variant, first),
                                    plan.seeds().size());
                        }
                    }));
        }
        return Stream.of(shares, gains);
    }

    private String durations() {
        double longest =
                plan.variants().stream().mapToDouble(Variant::duration).max().orElseThrow();
        if (plan.variants().stream().anyMatch(variant -> variant.endsBefore(longest))) {
            return " The variants differ in duration, and totals such as the seconds of crowding grow with it.";
        }
        return plan.lengthened()
                ? " The scenarios state different durations, so the shorter ones also ran for " + Text.number(longest)
                        + " s."
                : "";
    }

    private Findings.Figure curves(int axis) {
        Map<String, List<Variant>> all = plan.linesAlong(axis);
        Map<String, List<Variant>> lines = all.size() > MOST_LINES ? Map.of("", plan.variants()) : all;
        Axis along = plan.axes().get(axis);
        List<Picture> pictures = new ArrayList<>();
        for (String score : results.shown()) {
            List<Curves.Line> drawn = new ArrayList<>();
            lines.forEach((name, line) -> {
                drawn.add(new Curves.Line(name.isEmpty() ? "mean" : name, results.along(score, axis, line), false));
                Scores.onTrueTracks(score)
                        .ifPresent(ideal ->
                                drawn.add(new Curves.Line("on true tracks", results.along(ideal, axis, line), true)));
            });
            pictures.add(Curves.lines(
                    score,
                    along.name(),
                    along.labels(),
                    drawn,
                    plan.thresholds().get(score)));
        }
        return new Findings.Figure(
                "By " + along.name(),
                "Bars are 95% intervals, and a red line is a threshold."
                        + (lines.size() == 1 && plan.axes().size() > 1
                                ? " Each point is a mean over the other settings."
                                : ""),
                pictures);
    }

    private Stream<Findings.Figure> maps() {
        List<Integer> varied = IntStream.range(0, plan.axes().size())
                .filter(k -> plan.axes().get(k).levels().size() > 1)
                .boxed()
                .toList();
        return varied.stream()
                .flatMap(across -> varied.stream().filter(up -> up > across).map(up -> map(across, up)));
    }

    private Findings.Figure map(int across, int up) {
        Axis columns = plan.axes().get(across);
        Axis rows = plan.axes().get(up);
        return new Findings.Figure(
                columns.name() + " against " + rows.name(),
                "Means over the seeds and any other settings. Darker is higher.",
                results.shown().stream()
                        .map(score -> Curves.heat(
                                score,
                                columns.name(),
                                columns.labels(),
                                rows.name(),
                                rows.labels(),
                                IntStream.range(0, rows.levels().size())
                                        .mapToObj(row ->
                                                results
                                                        .along(score, across, Variant.at(plan.variants(), up, row))
                                                        .stream()
                                                        .mapToDouble(Estimate::mean)
                                                        .toArray())
                                        .toArray(double[][]::new)))
                        .toList());
    }
}
