package org.footfall.report;

import java.util.List;
import java.util.Objects;
import org.footfall.analysis.visits.VisitFigures;
import org.footfall.analysis.visits.Visits;
import org.jspecify.annotations.Nullable;

/** The report's tables of visits. */
final class VisitTables {
    private VisitTables() {}

    static List<Table> of(Visits visits) {
        Table whole = new Table("Visits");
        Table each = new Table("Exhibits");
        Table errors = new Table("How far the measured figures are from the true ones");
        visits.bySource().forEach((source, figures) -> {
            whole.put(source, "visitors", (double) figures.visitors(), 0);
            whole.put(source, "visit length, s", figures.visitLength(), 0);
            whole.put(source, "sweep rate, m²/min", figures.sweepRate(), 0);
            whole.put(source, "exhibits seen", figures.exhibitsSeen());
            whole.put(source, "diligent, %", percent(figures.diligentShare()), 0);
            whole.put(source, "time in crowding, %", percent(figures.crowdedShare()), 1);
            whole.put(source, "evenness", figures.evenness(), 2);
        });
        for (String id : visits.main().exhibits().keySet()) {
            visits.bySource().forEach((source, figures) -> {
                VisitFigures.OfExhibit own =
                        Objects.requireNonNull(figures.exhibits().get(id));
                String row = visits.bySource().size() > 1 ? id + ", " + source : id;
                each.put(row, "stopped, % of all visitors", percent(own.stoppedShare()), 0);
                each.put(row, "passed", (double) own.passed(), 0);
                each.put(row, "attraction power, %", percent(own.attractionPower()), 0);
                each.put(row, "holding time, s", own.holdingTime(), 0);
                each.put(row, "crowding, %", percent(own.crowding()), 0);
                each.put(row, "most viewers", (double) own.peakViewers(), 0);
                each.put(row, "turned away", (double) own.turnedAway(), 0);
            });
        }
        Visits.Errors error = visits.error();
        if (error != null) {
            errors.put("mean", "attraction power, points", percent(error.attractionPower()), 1);
            errors.put("mean", "holding time, %", percent(error.holdingTime()), 1);
            errors.put("mean", "visitors, %", percent(error.visitors()), 1);
            errors.put("mean", "visit length, %", percent(error.visitLength()), 1);
            errors.put("worst exhibit", "attraction power, points", percent(error.worstAttractionPower()), 1);
            errors.put("worst exhibit", "holding time, %", percent(error.worstHoldingTime()), 1);
        }
        return List.of(whole, each, errors);
    }

    private static @Nullable Double percent(@Nullable Double share) {
        return share == null ? null : 100 * share;
    }
}
