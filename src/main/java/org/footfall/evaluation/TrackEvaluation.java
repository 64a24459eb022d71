package org.footfall.evaluation;

import java.util.List;
import org.footfall.math.Ratio;
import org.footfall.track.TrackTable;
import org.jspecify.annotations.Nullable;

/** Scores tracks against true ones, and says which track stands for which body. */
public final class TrackEvaluation implements Correspondence {
    private final Sequence sequence;
    private final Clear clear;
    private final Identity identity;
    private final Hota hota;

    public TrackEvaluation(TrackTable truth, TrackTable tracks) {
        this(new Sequence(truth, tracks, false));
    }

    private TrackEvaluation(Sequence sequence) {
        this.sequence = sequence;
        clear = new Clear(sequence);
        identity = new Identity(sequence);
        hota = new Hota(sequence);
        sequence.forEach(at -> {
            clear.add(at);
            identity.add(at);
            hota.align(at);
        });
        identity.solve();
        sequence.forEach(hota::match);
    }

    /** {@code causal} is the evaluation of the same tracker's causal tracks, if it gave any. */
    public Metrics.TrackingScores scores(@Nullable TrackEvaluation causal) {
        TrackEvaluation visible = sequence.truth.hasVisibility()
                ? new TrackEvaluation(new Sequence(sequence.truth, sequence.tracks, true))
                : null;
        return scores(
                visible == null ? null : visible.scores(null, null), causal == null ? null : causal.scores(null, null));
    }

    /** The share of true bodies whose track mostly has their kind. One without a track is wrong. */
    private @Nullable Double trackKindAccuracy() {
        long right = identity.bodyOf.entrySet().stream()
                .filter(match ->
                        sequence.tracks.usualKind(match.getKey()) == sequence.truth.usualKind(match.getValue()))
                .count();
        return Ratio.of((double) right, sequence.truth.spans().size());
    }

    private Metrics.TrackingScores scores(
            Metrics.@Nullable TrackingScores visible, Metrics.@Nullable TrackingScores causal) {
        boolean kinds = sequence.truth.hasKinds() && sequence.tracks.hasKinds();
        int matched = clear.truePositives;
        int rows = 2 * matched + clear.misses + clear.falsePositives;
        Hota.Scores higher = hota.scores();
        Double meanSquare = Ratio.of(clear.squaredErrorSum, matched);
        return new Metrics.TrackingScores(
                Ratio.of(matched - clear.falsePositives - clear.switches.size(), matched + clear.misses),
                Ratio.of(2.0 * identity.truePositives, rows),
                rows == 0 ? null : higher.hota(),
                rows == 0 ? null : higher.detection(),
                rows == 0 ? null : higher.association(),
                Ratio.of(clear.likenessSum, matched),
                meanSquare == null ? null : Math.sqrt(meanSquare),
                kinds ? Ratio.of(clear.rightKinds, matched) : null,
                kinds ? trackKindAccuracy() : null,
                matched,
                clear.misses,
                clear.falsePositives,
                clear.switches.size(),
                clear.fragmentations(),
                clear.bodies(share -> share > 0.8),
                clear.bodies(share -> share >= 0.2 && share <= 0.8),
                clear.bodies(share -> share < 0.2),
                visible,
                causal,
                List.copyOf(clear.switches));
    }

    @Override
    public TrackTable truth() {
        return sequence.truth;
    }

    @Override
    public TrackTable tracks() {
        return sequence.tracks;
    }

    @Override
    public @Nullable Integer bodyOf(int track) {
        return identity.bodyOf.get(track);
    }

    @Override
    public int matchedRow(int truthRow) {
        return clear.matchedRow[truthRow];
    }
}
