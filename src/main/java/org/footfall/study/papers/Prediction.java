package org.footfall.study.papers;

import static org.footfall.io.Values.number;

import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.math.Point;
import org.footfall.perception.interest.InterestFinder;
import org.footfall.report.Findings;
import org.footfall.report.Table;
import org.footfall.run.Model;
import org.footfall.scenario.ScenarioKeys;
import org.footfall.site.SiteKeys;
import org.footfall.site.SiteReader;
import org.footfall.study.sweep.ExperimentKeys;
import org.footfall.track.ScaleKeys;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;

/** The error of predicting positions from interest, beside that of keeping the velocity. */
final class Prediction {
    private static final int SECONDS = 3;

    /** Both predictions get this much of a track first. */
    private static final int TICKS_OF_HISTORY = 12;

    static final Section KEYS = ExperimentKeys.KEYS.extend(
            "Study of prediction",
            "The study `prediction` predicts recorded tracks from their estimated interest. It uses only the "
                    + "places of the doors and exhibits.");

    static {
        KEYS.add(SceneKeys.FOLDER);
        KEYS.add(SceneKeys.TRACKS);
        KEYS.add(ScaleKeys.FRAME_RATE);
        KEYS.add(ScaleKeys.UNIT);
    }

    private static final Key<Double> EVERY = KEYS.optional(
            "every",
            number(0.1, 1.2, "s"),
            0.1,
            "The time between the samples of the track file. Predictions are made only at those samples.");

    static {
        KEYS.add(SiteKeys.FLOOR);
        KEYS.add(SiteKeys.DOORS);
        KEYS.add(ScenarioKeys.EXHIBITS);
    }

    private Prediction() {}

    static Findings run(Setting root) {
        KEYS.read(root);
        Path file = LabelledScene.file(root.read(SceneKeys.FOLDER), root.get(SceneKeys.TRACKS), "");
        TrackTable tracks = TrackTable.read(file, ScaleKeys.read(root));
        long every = Ticks.nearest(root.read(EVERY));
        Map<String, DoubleSummaryStatistics[]> errors = new LinkedHashMap<>();
        InterestFinder finder = Model.DEFAULT.interestFinder(SiteReader.read(root), false, true, outlook -> {
            int id = outlook.leading().id();
            long tick = outlook.leading().tick();
            int row = tracks.row(id, tick);
            long age = tick
                    - tracks.tick(Objects.requireNonNull(tracks.spans().get(id)).from());
            // Between two samples, the interpolated track would give away the next one.
            if (age % every == 0
                    && tracks.row(id, tick - TICKS_OF_HISTORY) == row - TICKS_OF_HISTORY
                    && row >= TICKS_OF_HISTORY) {
                for (int seconds = 1; seconds <= SECONDS; seconds++) {
                    int then = tracks.row(id, tick + (long) seconds * Ticks.PER_SECOND);
                    if (then >= 0) {
                        note(
                                errors,
                                "interest",
                                seconds,
                                outlook.ahead().get(seconds - 1).distance(tracks.position(then)));
                        for (int span = TICKS_OF_HISTORY / 3; span <= TICKS_OF_HISTORY; span += TICKS_OF_HISTORY / 3) {
                            Point steady = tracks.position(row - span)
                                    .toward(tracks.position(row), 1 + seconds / Ticks.seconds(span));
                            note(
                                    errors,
                                    "constant velocity, from the last " + Text.number(Ticks.seconds(span)) + " s",
                                    seconds,
                                    steady.distance(tracks.position(then)));
                        }
                    }
                }
            }
        });
        tracks.play(finder);
        Table table = new Table("Mean error, m");
        errors.forEach((method, bySeconds) -> IntStream.range(0, SECONDS)
                .filter(k -> bySeconds[k].getCount() > 0)
                .forEach(k -> table.put(method, (k + 1) + " s ahead", bySeconds[k].getAverage(), 3)));
        return Experiment.findings(
                root,
                "The tracks of " + root.get(SceneKeys.TRACKS).text()
                        + ", predicted from each sample that has 1.2 s of track before it.",
                List.of(table),
                List.of());
    }

    private static void note(Map<String, DoubleSummaryStatistics[]> errors, String method, int seconds, double error) {
        errors
                .computeIfAbsent(
                        method,
                        any -> Stream.generate(DoubleSummaryStatistics::new)
                                .limit(SECONDS)
                                .toArray(DoubleSummaryStatistics[]::new))[seconds - 1]
                .accept(error);
    }
}
