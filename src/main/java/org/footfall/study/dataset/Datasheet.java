package org.footfall.study.dataset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.footfall.io.Change;
import org.footfall.math.Estimate;
import org.footfall.report.Charts;
import org.footfall.report.Findings;
import org.footfall.report.Picture;
import org.footfall.report.Table;
import org.footfall.run.Footfall;
import org.footfall.run.RunFolder;
import org.footfall.study.batch.Scores;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.data.xy.XYSeries;

/** Says what a dataset holds, and what footfall itself scores on it. */
final class Datasheet {
    static final String FILE = "datasheet.html";
    private static final String DENSITY = "crowd.density";
    private static final List<String> BASELINE = List.of(
            "tracking.mota",
            "tracking.idf1",
            "tracking.hota",
            "tracking.track_kind_accuracy",
            "coherence.f1",
            "coherence.on_true_tracks.f1",
            "interest.accuracy",
            "interest.on_true_tracks.accuracy",
            DENSITY);

    private record Run(Entry entry, Map<String, Double> scores) {
        double score(String name) {
            return scores.getOrDefault(name, Double.NaN);
        }
    }

    private final Definition definition;
    private final List<Run> runs = new ArrayList<>();

    Datasheet(Definition definition, List<Entry> entries, Path out) {
        this.definition = definition;
        for (Entry entry : entries) {
            Map<String, Double> scores = new HashMap<>(
                    Scores.of(new RunFolder(out.resolve(entry.name())).metrics().orElseThrow()));
            scores.keySet().retainAll(BASELINE);
            runs.add(new Run(entry, Map.copyOf(scores)));
        }
    }

    Findings findings(String name, List<String> failures) {
        Table contents = new Table("Contents");
        Table baseline = new Table("footfall's own scores: means over the runs, with 95% intervals");
        for (String split :
                Stream.concat(Definition.SPLITS.stream(), Stream.of("all")).toList()) {
            List<Run> own = runs.stream()
                    .filter(run -> split.equals("all") || run.entry.split().equals(split))
                    .toList();
            contents.put("runs", split, (double) own.size(), 0);
            Map<String, Double> sums = new LinkedHashMap<>();
            own.forEach(run -> run.entry.statistics().forEach((key, value) -> sums.merge(key, value, Double::sum)));
            sums.forEach((key, sum) -> contents.put(key.replace('_', ' '), split, sum, 0));
            BASELINE.forEach(score ->
                    baseline.put(score, split, Estimate.of(own.stream().mapToDouble(run -> run.score(score)))));
        }
        return new Findings(
                "Simulated dataset: " + name,
                "Made by footfall " + Footfall.version()
                        + ". No scan or person in it is real, and a score on it may not hold on a real site.",
                List.of(Findings.failures(failures), making()),
                List.of(contents, baseline),
                List.of(new Findings.Figure(
                        "Scores run by run",
                        "Against the crowd's density, and against each range that was drawn from.",
                        charts())));
    }

    private Findings.Passage making() {
        Stream<Findings.Statement> varied = definition.vary().stream()
                .map(each -> new Findings.Statement("Each run draws "
                        + each.key()
                                .replaceFirst("(?<!\\.)\\*$", " times a factor")
                                .replaceFirst("\\+$", " plus an offset")
                        + (each.range() == null
                                ? " from " + StringUtils.abbreviate(String.valueOf(each.choices()), 200)
                                : " from " + each.range().at(0) + " to "
                                        + each.range().at(1))
                        + "."));
        return new Findings.Passage(
                "How it was made",
                Stream.concat(
                                varied,
                                Stream.of(
                                        new Findings.Statement(
                                                "The seeds count from " + definition.seed()
                                                        + ". Each run is wholly in one split, and all splits come from the same scenario."),
                                        new Findings.Statement(
                                                "In this folder, one command makes it again and compares the checksums.",
                                                "footfall dataset " + Dataset.MANIFEST + " --out ../again")))
                        .toList());
    }

    private List<Picture> charts() {
        List<Picture> charts = new ArrayList<>(List.of(scatter("bodies per square metre", run -> run.score(DENSITY))));
        IntStream.range(0, definition.vary().size())
                .filter(k -> definition.vary().get(k).range() != null)
                .forEach(k -> charts.add(scatter(
                        definition.vary().get(k).key(),
                        run -> Double.parseDouble(
                                Change.of(run.entry.parameters().get(k)).value()))));
        return charts;
    }

    private Picture scatter(String across, ToDoubleFunction<Run> place) {
        XYPlot plot = Charts.plot(across, "score");
        ((NumberAxis) plot.getDomainAxis()).setAutoRangeIncludesZero(false);
        for (String score : Scores.HEADLINES) {
            XYSeries dots = new XYSeries(score, false);
            runs.stream()
                    .filter(run -> run.scores.containsKey(score))
                    .forEach(run -> dots.add(place.applyAsDouble(run), run.score(score)));
            Charts.addDots(plot, dots, Charts.COLOURS.get(Scores.HEADLINES.indexOf(score)));
        }
        return Charts.draw("", plot, 460, 320);
    }
}
