package org.footfall.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.footfall.io.Bounds;
import org.footfall.io.Change;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;
import org.footfall.math.Point;
import org.footfall.scenario.Scenario;

/**
 * Moves exhibits. Each generation is simulated on seeds of its own, which its members share. Hiding an exhibit would
 * cut crowding too, so each exhibit seen has a price, which rises while fewer are seen than in the given layout.
 */
final class LayoutSearch implements Search {
    static final String SEEN = Goal.MOST_EXHIBITS_SEEN.score;
    private static final int POPULATION = 16;
    private static final int SEEDS_EACH = 2;
    private static final int FINALISTS = 5;
    private static final double FINAL_SHARE = 0.15;
    private static final double SPREAD = 0.15;

    /** The search aims a little over the given layout's figure, so that chance does not put it under. */
    private static final double MARGIN = 1.02;

    private static final double FIRST_PRICE = 3;
    private static final double PRICE_PACE = 10;
    private static final double UNUSABLE = 1e6;

    private final Draft draft;
    private final Goal goal;
    private final Layouts layouts;
    private final int generations;
    private final int finalSeeds;
    private final List<ToDoubleFunction<String>> given = new ArrayList<>();
    private final SummaryStatistics seenInGeneration = new SummaryStatistics();
    private double price = FIRST_PRICE;

    LayoutSearch(Draft draft, Goal goal, Setting brief) {
        this.draft = draft;
        this.goal = goal;
        layouts = new Layouts(draft, brief);
        int runs = brief.get("runs").integer(new Bounds(50, 100_000), 1000);
        finalSeeds = (int) (FINAL_SHARE * runs / (FINALISTS + 1));
        generations = (int) ((1 - FINAL_SHARE) * runs / ((POPULATION + 1) * SEEDS_EACH));
    }

    @Override
    public int expectedRuns() {
        return generations * (POPULATION + 1) * SEEDS_EACH + (FINALISTS + 1) * finalSeeds;
    }

    /** Visits need no scanners, unless a controller steers by them. */
    private Scenario scenario(List<Change> changes) {
        Scenario whole = draft.with(changes);
        return whole.controller() != null ? whole : Scenario.parse(Yaml.write(whole.resolved()), "rig=null");
    }

    @Override
    public Proposal run(Trials trials) {
        List<List<Point>> means = new Evolution(
                        layouts.start(),
                        Arrays.stream(layouts.room())
                                .map(room -> SPREAD * room)
                                .boxed()
                                .toList(),
                        POPULATION,
                        generations,
                        trials.seed(0))
                .minimise((wishes, generation) ->
                        wishes.equals(layouts.start()) ? UNUSABLE : cost(wishes, generation, trials))
                .means();
        List<List<Change>> finalists = Stream.concat(
                        Stream.of(List.<Change>of()),
                        IntStream.range(0, means.size())
                                .mapToObj(back -> means.get(means.size() - 1 - back))
                                .flatMap(mean -> layouts.nearest(mean).stream())
                                .distinct()
                                .limit(FINALISTS))
                .toList();
        List<ToDoubleFunction<String>> scores =
                trials.run(finalists.stream().map(this::scenario).toList(), generations * SEEDS_EACH, finalSeeds);
        int best = IntStream.range(0, scores.size())
                .filter(k -> scores.get(k).applyAsDouble(SEEN) >= scores.get(0).applyAsDouble(SEEN))
                .boxed()
                .min(Comparator.comparingDouble(k -> loss(scores.get(k))))
                .orElseThrow();
        return new Proposal("given", List.of(), finalists.get(best));
    }

    private double loss(ToDoubleFunction<String> scores) {
        return goal.loss(scores.applyAsDouble(goal.score));
    }

    private double cost(List<Point> wishes, int generation, Trials trials) {
        if (generation == given.size()) {
            if (seenInGeneration.getN() > 0) {
                price = Math.max(0, price + PRICE_PACE * (MARGIN - seenInGeneration.getMean()));
            }
            seenInGeneration.clear();
            given.addAll(trials.run(List.of(scenario(List.of())), generation * SEEDS_EACH, SEEDS_EACH));
        }
        trials.stopIfAsked();
        return layouts.nearest(wishes)
                .map(changes -> {
                    ToDoubleFunction<String> scores = trials.run(
                                    List.of(scenario(changes)), generation * SEEDS_EACH, SEEDS_EACH)
                            .get(0);
                    double seen = scores.applyAsDouble(SEEN)
                            / Math.max(0.01, given.get(generation).applyAsDouble(SEEN));
                    seenInGeneration.addValue(seen);
                    return loss(scores)
                                    / Math.max(
                                            1e-6,
                                            given.stream()
                                                    .mapToDouble(this::loss)
                                                    .average()
                                                    .orElseThrow())
                            - price * seen;
                })
                .orElse(UNUSABLE);
    }
}
