package org.footfall.manual;

import static org.footfall.manual.Markdown.column;
import static org.footfall.manual.Markdown.table;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.footfall.io.Json;
import org.footfall.io.Output;
import org.footfall.manual.Markdown.Column;
import org.footfall.report.Table;
import org.footfall.study.batch.Effort;
import org.footfall.study.papers.Experiment;

/** The tables of the studies in {@code experiments/models} and {@code experiments/papers}. */
final class StudyFigures {
    private static final String WITHOUT = "fitted without the scene";

    private StudyFigures() {}

    static Map<String, String> coherence(Path data) {
        List<Table> models = study("models/pairs", folder(data));
        List<Table> protocol = study("papers/coherence-apt", folder(data.resolve("tracks/apt/original")));
        Table f1 = titled(models, "Pairwise F1");
        Table wrong = titled(models, "Wrong pairs");
        Table more = titled(models, "The default model");
        return Map.of(
                "scores", whole("Scene", f1),
                "errors",
                        table(
                                f1.rows().keySet(),
                                List.of(
                                        names("Scene"),
                                        cells(
                                                "Wrong pairs: default, refitted paper",
                                                wrong,
                                                "default",
                                                "paper, refitted"),
                                        cells("Formation right", more, "formation right"),
                                        cells("Calibration error", more, "calibration error"))),
                "protocol", whole("Indicator", titled(protocol, "Coherence told right")),
                "formation", whole("Indicator", titled(protocol, "Formation told right")),
                "headline",
                        Stream.of("APT", "ETH", "Zara01", "Students03")
                                .map(scene -> f1.text(scene, WITHOUT) + " on " + scene)
                                .collect(Collectors.joining(", ", "F1 ", "")));
    }

    static Map<String, String> interest() {
        List<Table> tables = study("models/interest");
        Table targets = titled(tables, "Leading target right");
        Table primitives = titled(tables, "Primitive right");
        Table confusion = titled(tables, "The default model's primitive");
        confusion.rows().keySet().removeIf(row -> !row.matches("(museum|fish-bird): .*"));
        return Map.of(
                "models",
                table(
                        targets.rows().keySet(),
                        Stream.concat(
                                        Stream.of(names("Scenario")),
                                        targets.columns().stream()
                                                .map(model -> Markdown.<String>column(
                                                        StringUtils.capitalize(model),
                                                        row -> targets.text(row, model) + ", "
                                                                + primitives.text(row, model))))
                                .toList()),
                "primitives",
                whole("True primitive", confusion));
    }

    static Map<String, String> prediction(Path data) {
        return Map.of("table", whole("Predicted by", titled(study("models/prediction", folder(data)), "Mean error")));
    }

    private static String folder(Path data) {
        return "folder=" + Json.line(data.toString());
    }

    private static List<Table> study(String name, String... changes) {
        return Output.inScratchFolder(out -> Experiment.run(
                        Experiment.load(Path.of("experiments", name + ".yaml"), List.of(changes)),
                        out,
                        Effort.allCores())
                .findings()
                .tables());
    }

    private static Table titled(List<Table> tables, String start) {
        return tables.stream()
                .filter(table -> table.title().startsWith(start))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the study has no table called '" + start + "'"));
    }

    private static String whole(String corner, Table source) {
        return table(
                source.rows().keySet(),
                Stream.concat(
                                Stream.of(names(corner)),
                                source.columns().stream()
                                        .map(name -> cells(StringUtils.capitalize(name), source, name)))
                        .toList());
    }

    private static Column<String> names(String heading) {
        return column(heading, row -> row);
    }

    private static Column<String> cells(String heading, Table source, String... columns) {
        return column(
                heading,
                row -> Stream.of(columns)
                        .map(name -> source.text(row, name).replace("+/-", "±"))
                        .collect(Collectors.joining(", ")));
    }
}
