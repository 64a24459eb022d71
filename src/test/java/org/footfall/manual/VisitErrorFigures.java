package org.footfall.manual;

import static org.footfall.manual.Markdown.column;
import static org.footfall.manual.Markdown.table;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.footfall.analysis.visits.VisitFigures.OfExhibit;
import org.footfall.analysis.visits.Visits;
import org.footfall.manual.Markdown.Column;

/** How far the measured visit figures are from the true ones. */
final class VisitErrorFigures {
    private static final String SCENES = "src/test/resources/visits/";
    private static final Column<Runs> NAME = column("Scene", runs -> Markdown.code(runs.name()));

    private VisitErrorFigures() {}

    static Map<String, String> measure() {
        List<Runs> audiences = Stream.of(
                        "scenarios/museum", SCENES + "back-row", SCENES + "film-four-scanners", SCENES + "film")
                .map(name -> Runs.of(name + ".yaml", Runs.SEEDS))
                .toList();
        List<Runs> queues = Stream.of("one-place", "two-places", "counter")
                .parallel()
                .map(name -> Runs.of(SCENES + name + ".yaml", 1))
                .toList();
        Column<Runs> turnedAway = counts("Turned away", OfExhibit::turnedAway);
        return Map.of(
                "errors",
                table(
                        audiences,
                        List.of(
                                NAME,
                                error(
                                        "Attraction power, points",
                                        Visits.Errors::attractionPower,
                                        Visits.Errors::worstAttractionPower),
                                error("Holding time, %", Visits.Errors::holdingTime, Visits.Errors::worstHoldingTime),
                                error("Visitors, %", Visits.Errors::visitors, Visits.Errors::visitors),
                                error("Visit length, %", Visits.Errors::visitLength, Visits.Errors::visitLength),
                                turnedAway)),
                "capacity",
                table(
                        queues,
                        List.of(
                                NAME,
                                counts("Stopped", OfExhibit::stopped),
                                counts("Peak viewers", OfExhibit::peakViewers),
                                turnedAway)));
    }

    private static Column<Runs> error(
            String heading, Function<Visits.Errors, Double> mean, Function<Visits.Errors, Double> worst) {
        return column(heading + ": mean, worst", runs -> {
            DoubleSummaryStatistics means = percent(runs, mean);
            return means.getCount() == 0
                    ? "n/a"
                    : Markdown.number(means.getAverage(), 1) + ", "
                            + Markdown.number(percent(runs, worst).getMax(), 1);
        });
    }

    private static DoubleSummaryStatistics percent(Runs runs, Function<Visits.Errors, Double> error) {
        return runs.each(run -> error.apply(run.visits().error()))
                .filter(Objects::nonNull)
                .collect(Collectors.summarizingDouble(share -> 100 * share));
    }

    /** Sums over the exhibits and the runs. */
    private static Column<Runs> counts(String heading, ToIntFunction<OfExhibit> count) {
        return column(
                heading + ": true, measured",
                runs -> Stream.of("truth", "measured")
                        .map(source -> runs.each(run -> run.visits().bySource().get(source))
                                .flatMap(figures -> figures.exhibits().values().stream())
                                .mapToInt(count)
                                .sum())
                        .map(String::valueOf)
                        .collect(Collectors.joining(", ")));
    }
}
