package org.footfall.study.optimize;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.footfall.io.Change;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;
import org.footfall.math.Estimate;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Scenario;

/**
 * Moves exhibits. One run says too little about a layout, so runs of random layouts teach a {@link Response}, CMA-ES
 * searches that, and further runs choose among its results. Hiding exhibits would cut crowding too, so no fewer may be
 * seen. The layouts are random because a response that learns from its own favourites comes to overrate them.
 */
final class LayoutSearch implements Search {
    static final String SEEN = Goal.MOST_EXHIBITS_SEEN.score;

    /** Layouts that share a seed. */
    private static final int GROUP = 8;

    private static final double FINAL_SHARE = 0.3;

    /** The finalists are to have so many times the given layout's exhibits seen, since the response errs. */
    private static final List<Double> MARGINS = List.of(1.0, 1.015, 1.03, 1.045, 1.06);

    private static final double PRICE_OF_FEWER_SEEN = 20;
    private static final int RESTARTS = 100;
    private static final int ROAMING = 3;
    private static final int POPULATION = 16;
    private static final int GENERATIONS = 25;

    private final ScenarioEdits draft;
    private final Goal goal;
    private final Layouts layouts;
    private final int groups;
    private final int finalSeeds;

    /** Layouts that were run on one seed, and their scores. */
    private record Group(List<List<Point>> layouts, List<ToDoubleFunction<String>> scores) {}

    LayoutSearch(ScenarioEdits draft, Goal goal, Setting brief) {
        this.draft = draft;
        this.goal = goal;
        layouts = new Layouts(draft, brief);
        int runs = brief.read(OptimizationKeys.LAYOUT_RUNS);
        finalSeeds = (int) (FINAL_SHARE * runs / (MARGINS.size() + 1));
        groups = (int) Math.round((1 - FINAL_SHARE) * runs / GROUP);
    }

    @Override
    public int expectedRuns() {
        return groups * GROUP + (MARGINS.size() + 1) * finalSeeds;
    }

    /** Visits need no scanners, unless a controller steers by them. */
    private Scenario scenario(List<Change> changes) {
        Scenario whole = draft.with(changes);
        return whole.controller() != null ? whole : Scenario.parse(Yaml.write(whole.resolved()), "rig=null");
    }

    @Override
    public Proposal run(Trials trials) {
        RandomStream dice = new RandomStream(trials.seed(0));
        List<Group> survey = survey(trials, dice);
        LayoutFeatures terrain = new LayoutFeatures(layouts.bare(), layouts.onAWall(), usual(survey, Goal.EVEN_SPREAD));
        List<List<Point>> surveyed =
                survey.stream().flatMap(group -> group.layouts.stream()).toList();
        Response wanted = new Response(terrain, usual(survey, goal));
        Response seen = new Response(terrain, usual(survey, Goal.MOST_EXHIBITS_SEEN));
        for (Group group : survey) {
            wanted.learn(group.layouts, measures(group, goal));
            seen.learn(group.layouts, measures(group, Goal.MOST_EXHIBITS_SEEN));
        }
        wanted.fit(surveyed);
        seen.fit(surveyed);
        List<List<Change>> finalists = new ArrayList<>(List.of(List.of()));
        for (double margin : MARGINS) {
            layouts.nearest(improve(cost(terrain, wanted, seen, margin), trials, dice))
                    .ifPresent(layout -> finalists.add(layout.changes()));
        }
        List<Scenario> scenarios = finalists.stream().map(this::scenario).toList();
        List<List<ToDoubleFunction<String>>> bySeed = IntStream.range(0, finalSeeds)
                .mapToObj(seed -> trials.run(scenarios, groups + seed, 1))
                .toList();
        int best = IntStream.range(0, finalists.size())
                .filter(k -> seesAsMany(gain(bySeed, k, SEEN)))
                .boxed()
                .max(Comparator.comparingDouble(
                        k -> goal.sign * gain(bySeed, k, goal.score).mean()))
                .orElse(0);
        return new Proposal("given", List.of(), finalists.get(best));
    }

    /** A finalist's score less the given layout's, seed by seed. */
    private static Estimate gain(List<List<ToDoubleFunction<String>>> bySeed, int finalist, String score) {
        return Estimate.of(bySeed.stream()
                .mapToDouble(scores -> scores.get(finalist).applyAsDouble(score)
                        - scores.get(0).applyAsDouble(score)));
    }

    /** The runs cannot tell a loss of about one standard error from none. */
    private static boolean seesAsMany(Estimate gain) {
        return gain.mean() >= 0 || gain.mean() + gain.margin() / 2 >= 0;
    }

    private List<Group> survey(Trials trials, RandomStream dice) {
        List<Group> all = new ArrayList<>();
        for (int group = 0; group < groups; group++) {
            List<Layouts.Layout> tried = Stream.generate(() -> layouts.nearest(layouts.random(dice)))
                    .limit(10 * GROUP)
                    .flatMap(Optional::stream)
                    .limit(GROUP)
                    .toList();
            all.add(new Group(
                    tried.stream().map(Layouts.Layout::places).toList(),
                    trials.run(
                            tried.stream().map(each -> scenario(each.changes())).toList(), group, 1)));
        }
        return all;
    }

    private List<double[]> measures(Group group, Goal of) {
        return group.scores.stream()
                .map(scores -> layouts.ids().stream()
                        .mapToDouble(id -> of.partOf(id, scores))
                        .toArray())
                .toList();
    }

    private double[] usual(List<Group> survey, Goal of) {
        List<double[]> all =
                survey.stream().flatMap(group -> measures(group, of).stream()).toList();
        return IntStream.range(0, layouts.ids().size())
                .mapToDouble(exhibit ->
                        all.stream().mapToDouble(run -> run[exhibit]).average().orElse(0))
                .toArray();
    }

    private ToDoubleFunction<List<Point>> cost(LayoutFeatures terrain, Response wanted, Response seen, double margin) {
        double[][] given = terrain.company(layouts.start());
        double givenLoss = goal.loss(wanted.predict(layouts.start(), given)) + 1e-9;
        double least = margin * StatUtils.sum(seen.predict(layouts.start(), given)) + 1e-9;
        return layout -> {
            double[][] company = terrain.company(layout);
            return goal.loss(wanted.predict(layout, company)) / givenLoss
                    + PRICE_OF_FEWER_SEEN * Math.max(0, 1 - StatUtils.sum(seen.predict(layout, company)) / least)
                    + layouts.squeeze(layout);
        };
    }

    /** The cost has many valleys, so each restart lets a few exhibits roam. */
    private List<Point> improve(ToDoubleFunction<List<Point>> cost, Trials trials, RandomStream dice) {
        List<Point> best = layouts.start();
        for (int restart = 0; restart < RESTARTS; restart++) {
            trials.stopIfAsked();
            List<Point> before = best;
            List<Integer> roaming = layouts.someMovable(ROAMING, dice);
            UnaryOperator<List<Point>> whole = wishes -> layouts.snapped(before, roaming, wishes);
            List<Point> found = whole.apply(new Evolution(
                            roaming.stream().map(before::get).toList(),
                            roaming.stream()
                                    .map(layouts::room)
                                    .map(room -> room / 4)
                                    .toList(),
                            POPULATION,
                            GENERATIONS,
                            dice.seed())
                    .minimise(wishes -> cost.applyAsDouble(whole.apply(wishes))));
            best = cost.applyAsDouble(found) < cost.applyAsDouble(best) ? found : best;
        }
        return best;
    }
}
