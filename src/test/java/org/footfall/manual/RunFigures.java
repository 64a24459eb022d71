package org.footfall.manual;

import static org.footfall.manual.Markdown.column;
import static org.footfall.manual.Markdown.table;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Json;
import org.footfall.io.Text;
import org.footfall.manual.Markdown.Column;

/** The scores of whole runs: of the examples, of dense crowds, and of real paths. */
final class RunFigures {
    private static final Column<Runs> NAME = column("Scenario", runs -> Markdown.code(runs.name()));
    private static final Column<Runs> MOTA =
            score("MOTA", 3, run -> run.tracking().mota());
    private static final Column<Runs> IDF1 =
            score("IDF1", 3, run -> run.tracking().idf1());
    private static final Column<Runs> HOTA =
            score("HOTA", 2, run -> run.tracking().hota());
    private static final Column<Runs> RMSE =
            amount("RMSE, cm", 1, run -> 100 * run.tracking().rmse());
    private static final Column<Runs> KIND =
            score("Kind right", 2, run -> run.tracking().trackKindAccuracy());
    private static final Column<Runs> CAUSAL_MOTA =
            score("Causal MOTA", 2, run -> run.tracking().causal().mota());
    private static final Column<Runs> CAUSAL_IDF1 =
            score("Causal IDF1", 2, run -> run.tracking().causal().idf1());
    private static final Column<Runs> PAIRS = score(
            "Pair F1",
            2,
            run -> run.coherence() == null ? null : run.coherence().f1());
    private static final Column<Runs> TRUE_PAIRS = score(
            "Pair F1 on true tracks",
            2,
            run -> run.coherence() == null
                    ? null
                    : run.coherence().onTrueTracks().f1());
    private static final Column<Runs> INTEREST =
            score("Interest", 2, run -> run.interest().accuracy());
    private static final Column<Runs> TRUE_INTEREST = score(
            "Interest on true tracks", 2, run -> run.interest().onTrueTracks().accuracy());
    private static final Column<Runs> CAUSAL_INTEREST =
            score("Causal interest", 2, run -> run.interest().causal().accuracy());
    private static final Column<Runs> STUCK =
            amount("Stuck bodies", 0, run -> (double) run.crowd().stuck());
    private static final Column<Runs> DENSITY =
            amount("Bodies per m²", 2, run -> run.crowd().density());
    private static final Column<Runs> HIDDEN =
            amount("Hidden, %", 0, run -> 100 * (1 - bodies(run.tracking().visible()) / bodies(run.tracking())));

    private RunFigures() {}

    static Map<String, String> simulation() {
        List<Runs> all = Stream.of("entrance-hall", "fish-bird", "museum")
                .map(name -> Runs.of("scenarios/" + name + ".yaml", Runs.SEEDS))
                .toList();
        return Map.of(
                "tracks", table(all, List.of(NAME, MOTA, IDF1, HOTA, RMSE, KIND, STUCK)),
                "pairs-and-interest", table(all, List.of(NAME, PAIRS, TRUE_PAIRS, INTEREST, TRUE_INTEREST)),
                "causal", table(all, List.of(NAME, CAUSAL_MOTA, CAUSAL_IDF1, CAUSAL_INTEREST)),
                "hall", fill("MOTA %s live, and %s with hindsight", all.get(0), CAUSAL_MOTA, MOTA),
                "museum", fill("%s of the time live, and %s with hindsight", all.get(2), CAUSAL_INTEREST, INTEREST));
    }

    static Map<String, String> crowds() {
        List<Runs> all = Stream.of("hall-half", "hall-full")
                .map(name -> Runs.of("experiments/crowds/" + name + ".yaml", Runs.SEEDS))
                .toList();
        return Map.of(
                "table",
                table(all, List.of(NAME, DENSITY, HIDDEN, MOTA, IDF1, CAUSAL_MOTA, CAUSAL_IDF1, PAIRS, TRUE_PAIRS)),
                "full",
                fill("MOTA %s and IDF1 %s", all.get(1), MOTA, IDF1));
    }

    static Map<String, String> realPaths(Path data) {
        List<Runs> all = Stream.of("apt", "eth", "zara01", "students03", "juelich")
                .parallel()
                .map(name -> Runs.of(
                        "experiments/real-paths/" + name + ".yaml", 1, "replay.folder=" + Json.line(data.toString())))
                .toList();
        return Map.of(
                "table",
                table(all, List.of(NAME, MOTA, IDF1, RMSE, KIND, CAUSAL_MOTA, CAUSAL_IDF1, PAIRS, TRUE_PAIRS)),
                "headline",
                fill("On APT, MOTA %s live and %s with hindsight; ", all.get(0), CAUSAL_MOTA, MOTA)
                        + fill("in a Jülich crowd, %s and %s", all.get(4), CAUSAL_MOTA, MOTA));
    }

    private static double bodies(Metrics.TrackingScores scores) {
        return scores.truePositives() + scores.falseNegatives();
    }

    private static Column<Runs> score(String heading, int decimals, Function<Metrics, Double> figure) {
        return column(heading, runs -> Markdown.scores(runs.each(figure), decimals));
    }

    private static Column<Runs> amount(String heading, int decimals, Function<Metrics, Double> figure) {
        return column(heading, runs -> Markdown.range(runs.each(figure), decimals));
    }

    private static String fill(String pattern, Runs runs, Column<Runs> first, Column<Runs> second) {
        return Text.format(pattern, first.cell().apply(runs), second.cell().apply(runs));
    }
}
