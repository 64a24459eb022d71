package org.footfall.study.optimize;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.io.Change;
import org.footfall.io.Json;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;
import org.footfall.math.Point;
import org.footfall.scenario.Scenario;
import org.footfall.scenario.ScenarioKeys;
import org.footfall.site.Figure;
import org.footfall.site.RigKeys;
import org.footfall.site.Scanner;
import org.footfall.site.SiteFile;
import org.jspecify.annotations.Nullable;

/** Places scanners on walls: several searches by {@link Exposure}, and then whole runs to choose among their results. */
final class RigSearch implements Search {
    private static final double OFF_THE_WALL = 0.2;
    private static final double ON_A_LINE = 0.5;
    private static final int STARTS = 12;
    private static final int FINALISTS = 3;
    private static final int POPULATION = 24;
    private static final int GENERATIONS = 80;
    private static final int CROWDS = 8;

    private record Placing(List<Mount> mounts, double score) {}

    private final ScenarioEdits draft;
    private final Scenario crowd;
    private final Setting kit;
    private final @Nullable Object errors;
    private final Scanner pattern;
    private final List<Mount> mounts;
    private final int count;
    private final @Nullable Double target;
    private final int seeds;

    RigSearch(ScenarioEdits draft, Goal goal, Setting brief) {
        this.draft = draft;
        crowd = draft.with(List.of(ScenarioEdits.set("rig", null), ScenarioEdits.set("controller", null)));
        Setting named = draft.tree(List.of()).get(ScenarioKeys.RIG);
        Setting rig = named.isText() ? Yaml.read(named.file()) : named;
        List<Setting> present = rig.get(RigKeys.SCANNERS).list();
        errors = rig.get(RigKeys.ERRORS).plain();
        kit = brief.read(OptimizationKeys.SCANNERS);
        count = present.isEmpty() ? kit.read(OptimizationKeys.COUNT) : kit.read(OptimizationKeys.COUNT, present.size());
        Stream.of(OptimizationKeys.MODEL, OptimizationKeys.HEIGHT)
                .filter(key -> !kit.has(key) && !present.isEmpty())
                .forEach(key -> kit.get(key).replaceWith(present.get(0).get(key)));
        if (!kit.has(OptimizationKeys.MODEL)) {
            kit.get(OptimizationKeys.MODEL).defaultTo(OptimizationKeys.USUAL_MODEL);
        }
        List<Figure> allowed = kit.read(OptimizationKeys.WALLS);
        mounts = Mount.along(crowd.site(), OFF_THE_WALL).stream()
                .filter(mount -> allowed.isEmpty()
                        ? crowd.site().exhibits().stream().noneMatch(exhibit -> isBeside(mount, exhibit.figure()))
                        : allowed.stream().anyMatch(line -> isBeside(mount, line)))
                .toList();
        if (mounts.size() < count) {
            throw kit.get(OptimizationKeys.WALLS)
                    .error("there is room for " + mounts.size()
                            + " scanners on the walls that lie along these lines, and not for " + count);
        }
        pattern = Objects.requireNonNull(
                        draft.with(changes(mounts.subList(0, 1))).rig())
                .scanners()
                .get(0);
        target = goal == Goal.FEWEST_SCANNERS ? brief.read(OptimizationKeys.TARGET) : null;
        seeds = Math.max(1, brief.read(OptimizationKeys.RIG_RUNS) / FINALISTS);
    }

    private static boolean isBeside(Mount mount, Figure figure) {
        return figure.nearest(mount.at().x(), mount.at().y()).distance(mount.at()) < ON_A_LINE;
    }

    @Override
    public int expectedRuns() {
        return FINALISTS * seeds * (target == null ? 1 : Integer.SIZE - Integer.numberOfLeadingZeros(count));
    }

    private List<Change> changes(List<Mount> chosen) {
        Setting model = kit.get(OptimizationKeys.MODEL);
        Object name = model.isText() && Files.isRegularFile(model.file())
                ? model.file().toAbsolutePath().toString()
                : model.plain();
        return List.of(ScenarioEdits.set(
                "rig",
                Json.map(
                        "scanners",
                        IntStream.range(0, chosen.size())
                                .mapToObj(k -> Json.map(
                                        "id",
                                        "scanner-" + (k + 1),
                                        "model",
                                        name,
                                        "at",
                                        SiteFile.point(chosen.get(k).at()),
                                        "heading",
                                        Math.round(Math.toDegrees(chosen.get(k).heading())),
                                        "height",
                                        kit.read(OptimizationKeys.HEIGHT)))
                                .toList(),
                        "errors",
                        errors)));
    }

    /** At equal steps along the allowed walls, starting a share of a step in. */
    private List<Mount> evenly(int scanners, double phase) {
        return IntStream.range(0, scanners)
                .mapToObj(k -> mounts.get((int) ((k + phase) * mounts.size() / scanners)))
                .toList();
    }

    @Override
    public Proposal run(Trials trials) {
        Exposure exposure = new Exposure(
                crowd,
                IntStream.range(0, CROWDS).mapToObj(trials::seed).toList(),
                mount -> pattern.movedTo(mount.at(), mount.heading()),
                trials::stopIfAsked);
        Placing best = null;
        for (int fewest = target == null ? count : 1, most = count; fewest <= most; ) {
            int scanners = (fewest + most) / 2;
            Placing tried = place(scanners, exposure, trials);
            boolean enough = target != null && tried.score >= target;
            best = enough || best == null || target == null || best.score < target ? tried : best;
            fewest = enough ? fewest : scanners + 1;
            most = enough ? scanners - 1 : most;
        }
        List<Mount> found = Objects.requireNonNull(best).mounts;
        return new Proposal("evenly spaced", changes(evenly(found.size(), 0.5)), changes(found));
    }

    private Placing place(int scanners, Exposure exposure, Trials trials) {
        List<Double> spread = Collections.nCopies(scanners, crowd.site().side() / Math.sqrt(scanners) / 2);
        List<List<Mount>> finalists = IntStream.range(0, STARTS)
                .mapToObj(start -> nearest(new Evolution(
                                evenly(scanners, (double) start / STARTS).stream()
                                        .map(Mount::at)
                                        .toList(),
                                spread,
                                POPULATION,
                                GENERATIONS,
                                trials.seed(start))
                        .minimise(wishes -> {
                            trials.stopIfAsked();
                            return exposure.uncertainty(nearest(wishes));
                        })))
                .sorted(Comparator.comparingDouble(exposure::uncertainty))
                .limit(FINALISTS)
                .toList();
        List<ToDoubleFunction<String>> scores = trials.run(
                finalists.stream().map(each -> draft.with(changes(each))).toList(), CROWDS, seeds);
        return IntStream.range(0, finalists.size())
                .mapToObj(k -> new Placing(finalists.get(k), scores.get(k).applyAsDouble(Goal.BEST_TRACKING.score)))
                .max(Comparator.comparingDouble(Placing::score))
                .orElseThrow();
    }

    private List<Mount> nearest(List<Point> wishes) {
        List<Mount> chosen = new ArrayList<>();
        wishes.forEach(wish -> chosen.add(mounts.stream()
                .sorted(Comparator.comparingDouble(mount -> mount.at().distance(wish)))
                .filter(mount -> !chosen.contains(mount))
                .findFirst()
                .orElseThrow()));
        return chosen;
    }
}
