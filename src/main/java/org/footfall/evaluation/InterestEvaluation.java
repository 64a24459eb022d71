package org.footfall.evaluation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import org.footfall.io.Text;
import org.footfall.math.Ratio;
import org.footfall.track.Interest;
import org.footfall.track.InterestFile;
import org.footfall.track.InterestTable;
import org.footfall.track.Primitive;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/** Scores every row of the true interest. A body that no track matches at that tick is wrong. */
public final class InterestEvaluation {
    public static final String MISSED = "missed";

    private final Correspondence ids;
    private final InterestTable estimates;
    private final Tally all = new Tally();
    private final Tally settled = new Tally();

    private static final class Tally {
        private final Map<String, Map<String, Integer>> confusion = new TreeMap<>();
        private int samples;
        private int rightTargets;
        private int rightPrimitives;

        void add(boolean rightTarget, String truePrimitive, String primitive) {
            samples++;
            rightTargets += rightTarget ? 1 : 0;
            rightPrimitives += primitive.equals(truePrimitive) ? 1 : 0;
            confusion.computeIfAbsent(truePrimitive, any -> new TreeMap<>()).merge(primitive, 1, Integer::sum);
        }

        Metrics.InterestScores scores(
                Metrics.@Nullable InterestScores settled,
                Metrics.@Nullable InterestScores onTrueTracks,
                Metrics.@Nullable InterestScores causal) {
            return new Metrics.InterestScores(
                    Ratio.of(rightTargets, samples),
                    Ratio.of(rightPrimitives, samples),
                    samples,
                    confusion,
                    settled,
                    onTrueTracks,
                    causal);
        }
    }

    /** The estimates are by the rows of the tracks. */
    public InterestEvaluation(Path truthFile, InterestTable estimates, Correspondence ids) {
        this.ids = ids;
        this.estimates = estimates;
        Map<String, String> names = new HashMap<>();
        List<Interest> truths = new ArrayList<>();
        InterestFile.read(
                truthFile,
                truth -> truths.add(new Interest(
                        truth.tick(),
                        truth.id(),
                        names.computeIfAbsent(truth.target(), Function.identity()),
                        1,
                        truth.primitive())));
        truths.sort(Comparator.comparingInt(Interest::id).thenComparingLong(Interest::tick));
        Interest change = null;
        for (Interest truth : truths) {
            if (change == null
                    || change.id() != truth.id()
                    || !change.target().equals(truth.target())
                    || change.primitive() != truth.primitive()) {
                change = truth;
            }
            judge(truth, truth.tick() - change.tick() >= Ticks.PER_SECOND);
        }
    }

    private void judge(Interest truth, boolean hasSettled) {
        int row = matchedRow(truth.id(), truth.tick());
        String estimate = row < 0 ? null : estimates.target(row);
        boolean right = estimate != null && estimate.equals(inTrackIds(truth));
        String primitive = estimate == null ? MISSED : label(estimates.primitive(row));
        all.add(right, label(truth.primitive()), primitive);
        if (hasSettled) {
            settled.add(right, label(truth.primitive()), primitive);
        }
    }

    private static String label(@Nullable Primitive primitive) {
        return primitive == null ? Interest.NONE : Text.label(primitive);
    }

    /** The true target as the estimates would name it; null for a body that has no track. */
    private @Nullable String inTrackIds(Interest truth) {
        OptionalInt body = truth.track();
        if (body.isEmpty()) {
            return truth.target();
        }
        int row = matchedRow(body.getAsInt(), truth.tick());
        return row < 0 ? null : Interest.targetOf(ids.tracks().id(row));
    }

    private int matchedRow(int body, long tick) {
        int row = ids.truth().row(body, tick);
        return row < 0 ? row : ids.matchedRow(row);
    }

    public Metrics.InterestScores scores(
            Metrics.@Nullable InterestScores onTrueTracks, Metrics.@Nullable InterestScores causal) {
        return all.scores(settled.scores(null, null, null), onTrueTracks, causal);
    }
}
