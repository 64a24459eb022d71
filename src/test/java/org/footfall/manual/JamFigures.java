package org.footfall.manual;

import static org.footfall.manual.Markdown.column;
import static org.footfall.manual.Markdown.table;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.apache.commons.math3.stat.StatUtils;
import org.footfall.scenario.Scenario;
import org.footfall.simulation.crowd.Clearing;

/** How often a crowd jams, over many more runs than the tests make. */
final class JamFigures {
    private record Series(String name, List<Clearing> runs) {
        String clearingTime(double percentile) {
            return Markdown.number(
                    StatUtils.percentile(
                            runs.stream().mapToDouble(Clearing::seconds).toArray(), percentile),
                    0);
        }
    }

    private JamFigures() {}

    static Map<String, String> measure() {
        // RandomPlansIT has the 1,000 plans before these.
        Series plans = series("Random floor plans", LongStream.range(11_000, 12_000), Clearing::ofRandomPlan);
        Series counterflow = series(
                "Counterflow",
                LongStream.rangeClosed(1, 480),
                seed -> Clearing.of(Scenario.load(Path.of("experiments/validation/counterflow.yaml")), seed, 0));
        return Map.of(
                "table",
                table(
                        List.of(plans, counterflow),
                        List.of(
                                column("Scenario", Series::name),
                                column("Runs", series -> series.runs.size()),
                                column(
                                        "Runs with somebody stuck",
                                        series -> series.runs.stream()
                                                .filter(Clearing::stuck)
                                                .count()),
                                column(
                                        "Runs that did not empty",
                                        series -> series.runs.stream()
                                                .filter(run -> !run.emptied())
                                                .count()),
                                column(
                                        "Runs in which a party turned back",
                                        series -> series.runs.stream()
                                                .filter(Clearing::turnedBack)
                                                .count()),
                                column(
                                        "Seconds until empty: median, longest",
                                        series -> series.clearingTime(50) + ", " + series.clearingTime(100)))));
    }

    private static Series series(String name, LongStream seeds, LongFunction<Clearing> run) {
        return new Series(name, seeds.parallel().mapToObj(run).toList());
    }
}
