package org.footfall.study.sweep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.footfall.io.InputException;
import org.footfall.io.Json;
import org.footfall.io.Yaml;
import org.footfall.report.Findings;
import org.footfall.report.Picture;
import org.footfall.report.PlanPicture;
import org.footfall.scenario.Scenario;
import org.footfall.site.Rig;
import org.footfall.study.batch.Effort;
import org.footfall.study.batch.Outcome;
import org.footfall.study.batch.Scores;

/** Layouts side by side on shared seeds: a sweep over whole scenarios, with their plans. */
public final class Comparison {
    public static final int USUAL_SEEDS = 20;

    private Comparison() {}

    /** Differences are from the first scenario, and all run as long as the longest. Unless {@code tracked}, the scanners are left out, which is much quicker. */
    public static Outcome run(List<Path> scenarios, List<Long> seeds, boolean tracked, Path out, Effort effort) {
        return run(
                scenarios,
                scenarios.stream()
                        .map(file -> FilenameUtils.getBaseName(file.toString()))
                        .toList(),
                seeds,
                tracked,
                out,
                effort);
    }

    /** Findings that rest on a comparison, led by its word that people were stuck, if they were. */
    public static Findings withJamsOf(Findings comparison, Findings findings) {
        return Caveats.ledByJams(comparison.passages(), findings);
    }

    public static Outcome run(
            List<Path> scenarios, List<String> names, List<Long> seeds, boolean tracked, Path out, Effort effort) {
        boolean distinct = Set.copyOf(names).size() == names.size();
        List<Object> levels = new ArrayList<>();
        List<Picture> plans = new ArrayList<>();
        for (int k = 0; k < scenarios.size(); k++) {
            Scenario scenario = Scenario.load(scenarios.get(k));
            Rig rig = scenario.rig();
            if (tracked && rig == null) {
                throw new InputException(scenarios.get(k), "tracking can be compared only where there is a 'rig'");
            }
            String label = distinct ? names.get(k) : (k + 1) + " " + names.get(k);
            String file = "scenario=" + scenarios.get(k).toAbsolutePath();
            levels.add(Json.map(
                    "label",
                    label,
                    "set",
                    tracked || scenario.controller() != null ? List.of(file) : List.of(file, "rig=null")));
            PlanPicture plan = new PlanPicture(scenario.site(), label, 540);
            plans.add((tracked && rig != null ? plan.scanners(rig) : plan).picture());
        }
        Map<String, Object> sweep = Json.map(
                "name",
                String.join(" against ", names),
                "seeds",
                seeds,
                "vary",
                List.of(Json.map("name", "layout", "levels", levels)),
                "scores",
                tracked
                        ? Stream.concat(Scores.HEADLINES.stream(), Scores.OF_VISITS.stream())
                                .toList()
                        : Scores.OF_VISITS);
        Outcome outcome = Sweep.run(Yaml.parse("comparison", Json.pretty(sweep)), out, effort);
        Findings found = outcome.findings();
        return found == null
                ? outcome
                : Outcome.of(
                        new Findings(
                                found.title(),
                                found.about(),
                                found.passages(),
                                found.tables(),
                                Stream.concat(
                                                Stream.of(new Findings.Figure("The plans", "", plans)),
                                                found.figures().stream())
                                        .toList()),
                        outcome.page(),
                        outcome.failures());
    }
}
