package org.footfall.analysis.visits;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.footfall.io.CsvWriter;
import org.footfall.io.Json;
import org.footfall.io.Output;
import org.footfall.math.Ratio;
import org.footfall.site.Site;
import org.jspecify.annotations.Nullable;

/**
 * The content of {@code visits.json}.
 *
 * @param truth from the simulator's tracks and interest
 * @param measured from perception's
 * @param wheelchair by fixed exhibit
 */
public record Visits(
        int format,
        @Nullable VisitFigures truth,
        @Nullable VisitFigures measured,
        @Nullable Errors error,
        Map<String, Wheelchair.Access> wheelchair) {
    public static final String FILE = "visits.json";
    public static final String EXHIBITS = "exhibits.csv";
    public static final String FLOWS = "flows.csv";
    public static final int FORMAT = 1;

    /** How far the measured figures are from the true ones: as a difference for attraction power, and else as a share. The first four are over the exhibits. */
    public record Errors(
            @Nullable Double attractionPower,
            @Nullable Double worstAttractionPower,
            @Nullable Double holdingTime,
            @Nullable Double worstHoldingTime,
            @Nullable Double visitors,
            @Nullable Double visitLength) {}

    public static Visits of(Site site, @Nullable VisitFigures truth, @Nullable VisitFigures measured) {
        return new Visits(
                FORMAT,
                truth,
                measured,
                truth == null || measured == null ? null : errors(truth, measured),
                Wheelchair.survey(site));
    }

    private static Errors errors(VisitFigures truth, VisitFigures measured) {
        SummaryStatistics power = new SummaryStatistics();
        SummaryStatistics holding = new SummaryStatistics();
        truth.exhibits().forEach((id, real) -> {
            VisitFigures.OfExhibit found =
                    Objects.requireNonNull(measured.exhibits().get(id));
            Optional.ofNullable(real.attractionPower())
                    .ifPresent(share ->
                            power.addValue(Math.abs(Objects.requireNonNullElse(found.attractionPower(), 0.0) - share)));
            Optional.ofNullable(relative(found.holdingTime(), real.holdingTime()))
                    .ifPresent(holding::addValue);
        });
        return new Errors(
                Ratio.of(power.getSum(), (double) power.getN()),
                power.getN() == 0 ? null : power.getMax(),
                Ratio.of(holding.getSum(), (double) holding.getN()),
                holding.getN() == 0 ? null : holding.getMax(),
                relative((double) measured.visitors(), (double) truth.visitors()),
                relative(measured.visitLength(), truth.visitLength()));
    }

    /** What was not measured at all is wholly wrong. */
    private static @Nullable Double relative(@Nullable Double found, @Nullable Double real) {
        return real == null ? null : Ratio.of(Math.abs(Objects.requireNonNullElse(found, 0.0) - real), real);
    }

    /** {@code truth} and {@code measured}, as far as there are such. */
    public Map<String, VisitFigures> bySource() {
        Map<String, VisitFigures> sources = new LinkedHashMap<>();
        Optional.ofNullable(truth).ifPresent(figures -> sources.put("truth", figures));
        Optional.ofNullable(measured).ifPresent(figures -> sources.put("measured", figures));
        return sources;
    }

    /** A design is judged by the truth, where there is one. */
    public VisitFigures main() {
        return Objects.requireNonNull(truth != null ? truth : measured);
    }

    public void write(Path folder) {
        Output.write(folder.resolve(FILE), Json.pretty(this));
        CsvWriter.replace(
                folder.resolve(EXHIBITS),
                List.of(
                        "exhibit",
                        "source",
                        "passed",
                        "stopped",
                        "attraction_power",
                        "holding_time",
                        "crowding",
                        "peak_viewers",
                        "turned_away",
                        "wheelchair_reaches",
                        "wheelchair_sees",
                        "stopped_share"),
                csv -> bySource()
                        .forEach((source, figures) -> figures.exhibits().forEach((id, own) -> {
                            Wheelchair.Access access = wheelchair.get(id);
                            csv.row()
                                    .text(id)
                                    .text(source)
                                    .integer(own.passed())
                                    .integer(own.stopped())
                                    .decimal(orEmpty(own.attractionPower()), 3)
                                    .decimal(orEmpty(own.holdingTime()), 1)
                                    .decimal(orEmpty(own.crowding()), 3)
                                    .integer(own.peakViewers())
                                    .integer(own.turnedAway())
                                    .text(access == null ? "" : access.reaches() ? "1" : "0")
                                    .text(access == null ? "" : access.sees() ? "1" : "0")
                                    .decimal(orEmpty(own.stoppedShare()), 3)
                                    .end();
                        })));
        CsvWriter.replace(
                folder.resolve(FLOWS),
                List.of("source", "from", "to", "visitors"),
                csv -> bySource()
                        .forEach((source, figures) -> figures.flows()
                                .forEach(flow -> csv.row()
                                        .text(source)
                                        .text(flow.from())
                                        .text(flow.to())
                                        .integer(flow.visitors())
                                        .end())));
    }

    private static double orEmpty(@Nullable Double value) {
        return Objects.requireNonNullElse(value, Double.NaN);
    }
}
