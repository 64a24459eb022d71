package org.footfall.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.footfall.analysis.visits.HeatMaps;
import org.footfall.analysis.visits.VisitFigures;
import org.footfall.analysis.visits.Visits;
import org.footfall.analysis.visits.Wheelchair;
import org.footfall.io.Text;
import org.footfall.math.Point;
import org.footfall.site.Exhibit;
import org.footfall.site.Grid;
import org.footfall.site.Site;

/** The report's maps of where people went, and where a wheelchair can. */
final class VisitMaps {
    static final int WIDTH = 460;
    private static final int MOST_ARROWS = 25;

    private VisitMaps() {}

    static Findings.Figure of(HeatMaps maps, boolean onTruth, Site site, Visits visits) {
        PlanPicture density = heat(site, "Density, and bottlenecks", maps.density(), "per m²");
        visits.main()
                .bottlenecks()
                .forEach(place ->
                        density.mark(new Point(place.x(), place.y()), Text.number(place.seconds()) + " s held up"));
        List<Picture> pictures = new ArrayList<>(List.of(
                heat(site, "Footfall", maps.footfall(), "people").picture(),
                heat(site, "Dwell", maps.dwell(), "s per m²").picture(),
                density.picture()));
        if (site.exhibits().size() > 1) {
            pictures.add(flows(site, visits.main().flows()));
        }
        if (!site.exhibits().isEmpty()) {
            pictures.add(wheelchair(site, visits));
        }
        return new Findings.Figure(
                "Where people went",
                (onTruth ? "From the true tracks. " : "From the tracks. ") + shutOut(visits),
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
}
