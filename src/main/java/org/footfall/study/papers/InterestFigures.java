package org.footfall.study.papers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.io.Output;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.report.Charts;
import org.footfall.report.Findings;
import org.footfall.report.Picture;
import org.footfall.run.Footfall;
import org.footfall.run.Model;
import org.footfall.run.Observer;
import org.footfall.run.RunOptions;
import org.footfall.scenario.Scenario;
import org.footfall.study.sweep.ExperimentKeys;
import org.footfall.track.Frame;
import org.footfall.track.Interest;
import org.footfall.track.Kind;
import org.footfall.track.Outlook;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.jfree.chart.plot.XYPlot;
import org.jfree.data.xy.XYSeries;

/** Figures 6 and 7 of the interest paper: its method's interest by heading, by range and fused, over time. */
final class InterestFigures implements Observer {
    private static final int TICKS_SHOWN = 150;
    private static final int TICKS_STANDING = 65;
    private static final double STILL = 0.1;
    private static final double WALKING = 0.5;
    private static final int MOST_TARGETS = 5;

    static final Section KEYS = ExperimentKeys.KEYS.extend(
            "Study of the interest paper",
            "The study `interest_paper` draws the paper's figures from one run, on the first of its seeds. The "
                    + "scenario needs a rig.");

    static {
        Simulated.addKeysTo(KEYS);
    }

    private final Map<Integer, List<Outlook>> outlooks = new TreeMap<>();
    private final Map<Integer, Map<Long, Track>> tracks = new TreeMap<>();

    private InterestFigures() {}

    static Findings run(Setting root) {
        KEYS.read(root);
        Scenario scenario = Simulated.scenario(root, Stream.of());
        if (scenario.rig() == null) {
            throw root.get(Simulated.SCENARIO).error("this study needs a scenario with a rig");
        }
        long seed = Simulated.seeds(root).get(0);
        InterestFigures seen = new InterestFigures();
        Output.inScratchFolder(folder -> Footfall.simulate(
                scenario, seed, RunOptions.into(folder).with(Model.PAPER).withObserver(seen)));
        List<Findings.Figure> figures = new ArrayList<>();
        seen.first(seen::walksIn)
                .ifPresent(history ->
                        figures.add(seen.draw("Figure 6: somebody walks in", "The first 15 s of a visit.", history)));
        seen.first(seen::setsOff)
                .ifPresent(history -> figures.add(seen.draw(
                        "Figure 7: somebody stands, and sets off at 6.5 s",
                        "While the heading is unknown, range decides.",
                        history)));
        return Experiment.findings(
                root,
                "Simulated: " + scenario.name() + ", seed " + seed
                        + ". The paper's method on the causal tracks, for the first person who fits each figure.",
                List.of(),
                figures);
    }

    @Override
    public void tracks(Frame frame) {
        frame.tracks()
                .forEach(track -> tracks.computeIfAbsent(track.id(), id -> new HashMap<>())
                        .put(frame.tick(), track));
    }

    @Override
    public void interest(long tick, List<Outlook> present) {
        present.forEach(outlook -> outlooks.computeIfAbsent(outlook.leading().id(), id -> new ArrayList<>())
                .add(outlook));
    }

    private Track track(Outlook outlook) {
        return Objects.requireNonNull(tracks.getOrDefault(outlook.leading().id(), Map.of())
                .get(outlook.leading().tick()));
    }

    /** The first stretch of a person's history that passes a test, which is given the history and where the stretch starts. */
    private Optional<List<Outlook>> first(BiPredicate<List<Outlook>, Integer> test) {
        return outlooks.values().stream()
                .filter(history -> track(history.get(history.size() - 1)).kind() == Kind.PERSON)
                .flatMap(history -> IntStream.range(0, history.size() - TICKS_SHOWN)
                        .filter(from -> test.test(history, from))
                        .mapToObj(from -> history.subList(from, from + TICKS_SHOWN)))
                .findFirst();
    }

    private boolean walksIn(List<Outlook> history, int from) {
        return from == 0
                && history.get(0).leading().tick() > TICKS_SHOWN
                && track(history.get(Ticks.PER_SECOND)).speed() > WALKING;
    }

    private boolean setsOff(List<Outlook> history, int from) {
        return history.subList(from, from + TICKS_STANDING).stream()
                        .allMatch(outlook -> track(outlook).speed() < STILL)
                && track(history.get(from + TICKS_STANDING)).speed() >= STILL
                && track(history.get(from + TICKS_STANDING + 2 * Ticks.PER_SECOND))
                                .speed()
                        > WALKING;
    }

    private Findings.Figure draw(String title, String caption, List<Outlook> history) {
        Map<String, Double> totals = history.stream()
                .flatMap(outlook -> outlook.shares().stream())
                .collect(Collectors.groupingBy(
                        Outlook.Share::target,
                        TreeMap::new,
                        Collectors.summingDouble(share -> share.fused() + share.proximity())));
        List<String> targets = totals.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .limit(MOST_TARGETS)
                .map(Map.Entry::getKey)
                .toList();
        return new Findings.Figure(
                title,
                caption + " Track " + history.get(0).leading().id() + ", from "
                        + Text.number(Ticks.seconds(history.get(0).leading().tick()))
                        + " s. Fused interest includes the follow primitive.",
                List.of(
                        chart("By heading", history, targets, Outlook.Share::approach),
                        chart("By range", history, targets, Outlook.Share::proximity),
                        chart("Fused", history, targets, Outlook.Share::fused)));
    }

    private Picture chart(
            String title, List<Outlook> history, List<String> targets, ToDoubleFunction<Outlook.Share> value) {
        XYPlot plot = Charts.plot("time (s)", "interest");
        for (String target : targets) {
            XYSeries line = new XYSeries(name(target, history.get(0)));
            for (Outlook outlook : history) {
                line.add(
                        Ticks.seconds(outlook.leading().tick()
                                - history.get(0).leading().tick()),
                        outlook.shares().stream()
                                .filter(share -> share.target().equals(target))
                                .mapToDouble(value)
                                .sum());
            }
            Charts.addLine(plot, line, Charts.COLOURS.get(targets.indexOf(target)));
        }
        plot.getRangeAxis().setRange(0, 1);
        return Charts.draw(title, plot, 370, 280);
    }

    private String name(String target, Outlook when) {
        return tracks.entrySet().stream()
                .filter(entry -> Interest.targetOf(entry.getKey()).equals(target))
                .map(entry -> entry.getValue().get(when.leading().tick()))
                .filter(Objects::nonNull)
                .findFirst()
                .map(track -> Text.label(track.kind()) + " " + target)
                .orElse(target);
    }
}
