package org.footfall.analysis.scoring;

import java.util.Map;
import org.footfall.evaluation.Metrics;
import org.footfall.track.InterestRows;
import org.footfall.track.Relation;
import org.jspecify.annotations.Nullable;

/**
 * All the scores of a run, whether its results came from files or as it went. What both sides have is scored.
 *
 * @param atOnce of the causal tracks, if there are any
 * @param onTrueTracks what perception found when it was given the true tracks
 * @param causal interest without hindsight: in the causal tracks or, where there are none, in the finished ones
 */
public record Evaluation(
        TrackEvaluation tracking,
        @Nullable TrackEvaluation atOnce,
        Judgements truth,
        Judgements found,
        Judgements onTrueTracks,
        @Nullable InterestRows causal) {
    public Metrics metrics() {
        return new Metrics(
                Metrics.FORMAT,
                tracking.scores(atOnce),
                pairs(found, tracking, pairs(onTrueTracks, tracking.ofTruth(), null)),
                interest(),
                null,
                null);
    }

    private Metrics.@Nullable PairScores pairs(
            Judgements side, Correspondence ids, Metrics.@Nullable PairScores ideal) {
        Map<Long, Relation> real = truth.pairs();
        Map<Long, Relation> estimates = side.pairs();
        return real == null || estimates == null ? null : new PairEvaluation(real, estimates, ids).scores(ideal);
    }

    private Metrics.@Nullable InterestScores interest() {
        InterestRows real = truth.interest();
        InterestRows estimates = found.interest();
        InterestRows ideal = onTrueTracks.interest();
        if (real == null || estimates == null) {
            return null;
        }
        return InterestEvaluation.of(real, estimates, tracking)
                .scores(
                        ideal == null
                                ? null
                                : InterestEvaluation.onTrueTracks(real, ideal, tracking)
                                        .scores(null, null),
                        causal == null
                                ? null
                                : InterestEvaluation.of(real, causal, atOnce == null ? tracking : atOnce)
                                        .scores(null, null));
    }
}
