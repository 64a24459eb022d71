package org.footfall.analysis.scoring;

import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Text;
import org.footfall.math.Ratio;
import org.footfall.track.Interest;
import org.footfall.track.InterestRows;
import org.footfall.track.Primitive;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/** Scores the true interest of every body in every frame. A body that no track matches in that frame is wrong. */
public final class InterestEvaluation {
    public static final String MISSED = "missed";

    private static final Primitive[] PRIMITIVES = Primitive.values();

    /** After the primitives, the confusion has a place for none, and one for a body with no estimate. */
    private static final int NO_PRIMITIVE = PRIMITIVES.length;

    private static final int NO_ESTIMATE = NO_PRIMITIVE + 1;

    private final InterestWindow truth;
    private final InterestWindow estimates;
    private final boolean onTrueTracks;
    private final Tally all = new Tally();
    private final Tally settled = new Tally();

    private static final class Tally {
        private final int[][] counts = new int[NO_ESTIMATE][NO_ESTIMATE + 1];
        private int samples;
        private int rightTargets;
        private int rightPrimitives;

        void add(boolean rightTarget, int truePrimitive, int primitive) {
            samples++;
            rightTargets += rightTarget ? 1 : 0;
            rightPrimitives += primitive == truePrimitive ? 1 : 0;
            counts[truePrimitive][primitive]++;
        }

        Metrics.InterestScores scores(
                Metrics.@Nullable InterestScores settled,
                Metrics.@Nullable InterestScores onTrueTracks,
                Metrics.@Nullable InterestScores causal) {
            Map<String, Map<String, Integer>> confusion = new TreeMap<>();
            for (int row = 0; row < counts.length; row++) {
                for (int column = 0; column < counts[row].length; column++) {
                    if (counts[row][column] > 0) {
                        confusion
                                .computeIfAbsent(label(row), any -> new TreeMap<>())
                                .put(label(column), counts[row][column]);
                    }
                }
            }
            return new Metrics.InterestScores(
                    Ratio.of(rightTargets, samples),
                    Ratio.of(rightPrimitives, samples),
                    samples,
                    confusion,
                    settled,
                    onTrueTracks,
                    causal);
        }

        private static String label(int place) {
            return place == NO_ESTIMATE
                    ? MISSED
                    : place == NO_PRIMITIVE ? Interest.NONE : Text.label(PRIMITIVES[place]);
        }
    }

    private InterestEvaluation(
            InterestRows trueRows, InterestRows estimatedRows, TrackEvaluation tracking, boolean onTrueTracks) {
        this.onTrueTracks = onTrueTracks;
        // A slow tracker's rows may lie anywhere in its frame.
        long reach = Ticks.nearest(tracking.interval) / 2;
        truth = new InterestWindow(trueRows, reach);
        estimates = new InterestWindow(estimatedRows, reach);
        Objects.requireNonNull(tracking.matches, "the tracks were not evaluated for interest")
                .forEach(this::judge);
    }

    /** For estimates that go by the ids of the tracks of a finished evaluation. */
    public static InterestEvaluation of(InterestRows truth, InterestRows estimates, TrackEvaluation tracking) {
        return new InterestEvaluation(truth, estimates, tracking, false);
    }

    /** For estimates that go by the ids of its true bodies. */
    public static InterestEvaluation onTrueTracks(
            InterestRows truth, InterestRows estimates, TrackEvaluation tracking) {
        return new InterestEvaluation(truth, estimates, tracking, true);
    }

    private void judge(Matches.Frame frame) {
        truth.moveTo(frame.tick());
        estimates.moveTo(frame.tick());
        for (int k = 0; k < frame.bodies().size(); k++) {
            int body = frame.bodies().get(k);
            InterestWindow.Spell real = truth.of(body);
            if (real != null) {
                OptionalInt track = onTrueTracks ? OptionalInt.of(body) : trackOf(body, frame);
                InterestWindow.Spell found = track.isEmpty() ? null : estimates.of(track.getAsInt());
                boolean right = found != null && found.interest().target().equals(inTrackIds(real.interest(), frame));
                int primitive = found == null ? NO_ESTIMATE : place(found.interest());
                all.add(right, place(real.interest()), primitive);
                if (real.hasSettled()) {
                    settled.add(right, place(real.interest()), primitive);
                }
            }
        }
    }

    @SuppressWarnings("EnumOrdinal")
    private static int place(Interest interest) {
        Primitive primitive = interest.primitive();
        return primitive == null ? NO_PRIMITIVE : primitive.ordinal();
    }

    private static OptionalInt trackOf(int body, Matches.Frame frame) {
        return frame.trackOf().containsKey(body)
                ? OptionalInt.of(frame.trackOf().get(body))
                : OptionalInt.empty();
    }

    /** The true target as the estimates would name it; null for a body that has no track. */
    private @Nullable String inTrackIds(Interest real, Matches.Frame frame) {
        OptionalInt body = real.track();
        if (onTrueTracks || body.isEmpty()) {
            return real.target();
        }
        OptionalInt track = trackOf(body.getAsInt(), frame);
        return track.isEmpty() ? null : Interest.targetOf(track.getAsInt());
    }

    public Metrics.InterestScores scores(
            Metrics.@Nullable InterestScores ideal, Metrics.@Nullable InterestScores causal) {
        return all.scores(settled.scores(null, null, null), ideal, causal);
    }
}
