package org.footfall.evaluation;

import java.util.List;
import java.util.Map;
import org.footfall.analysis.visits.Visits;
import org.footfall.truth.CrowdFigures;
import org.jspecify.annotations.Nullable;

/**
 * The content of {@code metrics.json}. A part without truth, and a ratio of nothing to nothing, are left out.
 *
 * @param notices what a reader of the scores must know; null if there is nothing
 * @param until for a run that did not finish, the last time that was scored, in seconds
 */
public record Metrics(
        int format,
        @Nullable List<String> notices,
        @Nullable Double until,
        @Nullable TrackingScores tracking,
        @Nullable PairScores coherence,
        @Nullable InterestScores interest,
        @Nullable CrowdFigures crowd,
        @Nullable Visits visits) {
    public static final String FILE = "metrics.json";
    public static final int FORMAT = 1;

    /** For scores that need no notice. */
    public Metrics(
            int format,
            @Nullable TrackingScores tracking,
            @Nullable PairScores coherence,
            @Nullable InterestScores interest,
            @Nullable CrowdFigures crowd,
            @Nullable Visits visits) {
        this(format, null, null, tracking, coherence, interest, crowd, visits);
    }

    public Metrics with(@Nullable Visits measures) {
        return new Metrics(format, notices, until, tracking, coherence, interest, crowd, measures);
    }

    /**
     * Counts are of bodies in frames, except the last three, which are of true bodies.
     *
     * @param motp mean likeness of the matches: 1 less their distance in metres
     * @param rmse of the matches, in metres
     * @param visible the same for the bodies that a beam hit
     * @param causal the same for the tracks as they were known at each moment
     */
    public record TrackingScores(
            @Nullable Double mota,
            @Nullable Double idf1,
            @Nullable Double hota,
            @Nullable Double deta,
            @Nullable Double assa,
            @Nullable Double motp,
            @Nullable Double rmse,
            @Nullable Double kindAccuracy,
            @Nullable Double trackKindAccuracy,
            int truePositives,
            int falseNegatives,
            int falsePositives,
            int idSwitches,
            int fragmentations,
            int mostlyTracked,
            int partlyTracked,
            int mostlyLost,
            @Nullable TrackingScores visible,
            @Nullable TrackingScores causal,
            List<Switch> switches) {}

    /** At this time, in seconds, a true body was matched to another track than when it was last matched. */
    public record Switch(double time, int body, int from, int to) {}

    /**
     * Scores for the coherent class.
     *
     * @param formationAccuracy side by side against tandem, among the true positives whose formation is labelled
     * @param uncounted labelled pairs that are not together in the tracks for 2 s
     * @param confusion by true relation, then by estimated relation; strangers left as strangers are not counted
     */
    public record PairScores(
            @Nullable Double precision,
            @Nullable Double recall,
            @Nullable Double f1,
            @Nullable Double formationAccuracy,
            int truePositives,
            int falsePositives,
            int falseNegatives,
            int uncounted,
            Map<String, Map<String, Integer>> confusion,
            @Nullable PairScores onTrueTracks) {}

    /**
     * Shares of all the time for which the truth gives a body's interest.
     *
     * @param accuracy with the right target
     * @param primitiveAccuracy with the right primitive
     * @param confusion rows by true primitive, then by estimated one; a body with no estimate is {@code missed}
     * @param settled the same, without the first second after each change of a body's target or primitive
     * @param causal the same for the estimates as they were known at each moment
     */
    public record InterestScores(
            @Nullable Double accuracy,
            @Nullable Double primitiveAccuracy,
            int samples,
            @Nullable Map<String, Map<String, Integer>> confusion,
            @Nullable InterestScores settled,
            @Nullable InterestScores onTrueTracks,
            @Nullable InterestScores causal) {}
}
