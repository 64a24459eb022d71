package org.footfall.evaluation;

import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.footfall.io.Text;
import org.footfall.math.Ratio;
import org.footfall.track.Interest;
import org.footfall.track.InterestTable;
import org.footfall.track.Primitive;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;
import org.jspecify.annotations.Nullable;

/** Scores the true interest of every true track. A body that no track matches at that tick is wrong. */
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

    /** The truth is by the rows of the true tracks, and the estimates by those of the tracks. */
    public InterestEvaluation(InterestTable truth, InterestTable estimates, Correspondence ids) {
        this.ids = ids;
        this.estimates = estimates;
        TrackTable bodies = ids.truth();
        for (int row = 0, change = -1; row < bodies.size(); row++) {
            String target = truth.target(row);
            if (target != null) {
                if (change < 0
                        || bodies.id(change) != bodies.id(row)
                        || !target.equals(truth.target(change))
                        || truth.primitive(change) != truth.primitive(row)) {
                    change = row;
                }
                judge(
                        new Interest(bodies.tick(row), bodies.id(row), target, 1, truth.primitive(row)),
                        ids.matchedRow(row),
                        bodies.tick(row) - bodies.tick(change) >= Ticks.PER_SECOND);
            }
        }
    }

    private void judge(Interest truth, int row, boolean hasSettled) {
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
