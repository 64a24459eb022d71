package org.footfall.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.footfall.io.Text;
import org.footfall.laser.Coverage;
import org.footfall.math.Point;
import org.footfall.site.Exhibit;
import org.footfall.site.Grid;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.footfall.track.TrackTable;
import org.footfall.truth.Body;
import org.footfall.visits.HeatMaps;
import org.footfall.visits.VisitFigures;
import org.footfall.visits.Visits;
import org.footfall.visits.Wheelchair;
import org.jspecify.annotations.Nullable;

/** The report's tables and maps of visits, and of what the rig covers. */
final class VisitReport {
    private static final int WIDTH = 460;
    private static final int MOMENTS = 60;
    private static final int MOST_ARROWS = 25;

    private VisitReport() {}

    static List<Table> tables(Visits visits) {
        Table whole = new Table("Visits");
        Table each = new Table("Exhibits");
        Table errors = new Table("How far the measured figures are from the true ones");
        visits.bySource().forEach((source, figures) -> {
            whole.put(source, "visitors", (double) figures.visitors(), 0);
            whole.put(source, "visit length, s", figures.visitLength(), 0);
            whole.put(source, "sweep rate, m²/min", figures.sweepRate(), 0);
            whole.put(source, "exhibits seen", figures.exhibitsSeen(), 1);
            whole.put(source, "diligent, %", percent(figures.diligentShare()), 0);
            whole.put(source, "time in crowding, %", percent(figures.crowdedShare()), 1);
            whole.put(source, "evenness", figures.evenness(), 2);
        });
        for (String id : main(visits).exhibits().keySet()) {
            visits.bySource().forEach((source, figures) -> {
                VisitFigures.OfExhibit own =
                        Objects.requireNonNull(figures.exhibits().get(id));
                String row = visits.bySource().size() > 1 ? id + ", " + source : id;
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

    /** A design is judged by the truth, where there is one. */
    static VisitFigures main(Visits visits) {
        return visits.bySource().values().iterator().next();
    }

    static Findings.Figure maps(RunData run, Site site, Visits visits) {
        HeatMaps maps = HeatMaps.of(site, run.truth() != null ? run.truth() : run.shown());
        PlanPicture density = heat(site, "Density, and bottlenecks", maps.density(), "per m²");
        main(visits)
                .bottlenecks()
                .forEach(place ->
                        density.mark(new Point(place.x(), place.y()), Text.number(place.seconds()) + " s held up"));
        List<Picture> pictures = new ArrayList<>(List.of(
                heat(site, "Footfall", maps.footfall(), "people").picture(),
                heat(site, "Dwell", maps.dwell(), "s per m²").picture(),
                density.picture()));
        if (site.exhibits().size() > 1) {
            pictures.add(flows(site, main(visits).flows()));
        }
        if (!site.exhibits().isEmpty()) {
            pictures.add(wheelchair(site, visits));
        }
        return new Findings.Figure(
                "Where people went",
                (run.truth() != null ? "From the true tracks. " : "From the tracks. ") + shutOut(visits),
                pictures);
    }

    private static String shutOut(Visits visits) {
        String lacking = visits.wheelchair().entrySet().stream()
                .filter(each -> !each.getValue().reaches() || !each.getValue().sees())
                .map(each -> lack(each.getValue()) + " " + each.getKey())
                .collect(Collectors.joining(", "));
        return visits.wheelchair().isEmpty()
                ? ""
                : lacking.isEmpty()
                        ? "A wheelchair can reach and see every fixed exhibit."
                        : "A wheelchair " + lacking + ".";
    }

    private static String lack(Wheelchair.Access access) {
        return access.sees() ? "cannot reach" : access.reaches() ? "cannot see" : "cannot reach or see";
    }

    /** The scale leaves out the highest hundredth, so that one spot does not wash out the rest. */
    private static PlanPicture heat(Site site, String title, Grid grid, String unit) {
        double[] used =
                Arrays.stream(grid.values).filter(value -> value > 0).sorted().toArray();
        return new PlanPicture(site, title, WIDTH)
                .heat(grid, used.length == 0 ? 1 : used[(int) (0.99 * used.length)], unit);
    }

    private static Picture flows(Site site, List<VisitFigures.Flow> flows) {
        Map<String, Point> places = site.exhibits().stream()
                .collect(Collectors.toMap(
                        Exhibit::id, exhibit -> exhibit.figure().middle()));
        PlanPicture plan = new PlanPicture(
                site,
                "Flows between exhibits"
                        + (flows.isEmpty() ? "" : ", up to " + flows.get(0).visitors() + " people"),
                WIDTH);
        for (VisitFigures.Flow flow : flows.subList(0, Math.min(MOST_ARROWS, flows.size()))) {
            Point from = places.get(flow.from());
            Point to = places.get(flow.to());
            if (from != null && to != null) {
                plan.arrow(from, to, (double) flow.visitors() / flows.get(0).visitors());
            }
        }
        return plan.picture();
    }

    private static Picture wheelchair(Site site, Visits visits) {
        Wheelchair chair = new Wheelchair(site);
        PlanPicture plan = new PlanPicture(site, "Where a wheelchair can go", WIDTH);
        chair.areas().forEach(plan::tint);
        for (Exhibit exhibit : site.exhibits()) {
            Wheelchair.Access access = visits.wheelchair().get(exhibit.id());
            if (access != null && !(access.reaches() && access.sees())) {
                plan.mark(exhibit.figure().middle(), lack(access));
            }
        }
        return plan.picture();
    }

    static Findings.Figure coverage(RunData run, Site site, Rig rig) {
        TrackTable crowd = run.truth() != null ? run.truth() : run.shown();
        long[] ticks = crowd.ticks();
        List<List<Body>> moments = IntStream.range(0, Math.min(MOMENTS, ticks.length))
                .mapToObj(k ->
                        crowd
                                .frame(ticks[(int) ((k + 0.5) * ticks.length / Math.min(MOMENTS, ticks.length))])
                                .tracks()
                                .stream()
                                .map(Body::typical)
                                .toList())
                .toList();
        Coverage empty = Coverage.of(site, rig, List.of(List.of()));
        Coverage crowded = moments.isEmpty() ? empty : Coverage.of(site, rig, moments);
        double most = Math.max(1, Arrays.stream(empty.scanners().values).max().orElse(1));
        return new Findings.Figure(
                "What the scanners cover",
                Text.format(
                        "At least one sees %.1f%% of the empty floor, and %.1f%% among this run's crowd. White is seen by none.",
                        Math.floor(1000 * empty.seen()) / 10, Math.floor(1000 * crowded.seen()) / 10),
                List.of(
                        new PlanPicture(site, "Empty", WIDTH)
                                .heat(empty.scanners(), most, "scanners")
                                .scanners(rig)
                                .picture(),
                        new PlanPicture(site, "Under the crowd", WIDTH)
                                .heat(crowded.scanners(), most, "scanners")
                                .scanners(rig)
                                .picture()));
    }
}
