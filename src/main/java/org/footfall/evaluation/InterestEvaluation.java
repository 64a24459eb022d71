package org.footfall.evaluation;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import org.footfall.track.Interest;
import org.footfall.track.InterestFile;
import org.footfall.track.Primitive;
import org.jspecify.annotations.Nullable;

/** Scores every row of the true interest. A body that no track matches at that tick is wrong. */
public final class InterestEvaluation {
    private final Correspondence ids;
    private final @Nullable String[] targets;
    private final @Nullable Primitive[] primitives;
    private int samples;
    private int rightTargets;
    private int rightPrimitives;

    public InterestEvaluation(Path truthFile, Path estimateFile, Correspondence ids) {
        this.ids = ids;
        targets = new String[ids.tracks().size()];
        primitives = new Primitive[ids.tracks().size()];
        Map<String, String> names = new HashMap<>();
        InterestFile.read(estimateFile, estimate -> {
            int row = ids.tracks().row(estimate.id(), estimate.tick());
            if (row >= 0) {
                targets[row] = names.computeIfAbsent(estimate.target(), Function.identity());
                primitives[row] = estimate.primitive();
            }
        });
        InterestFile.read(truthFile, this::judge);
    }

    private void judge(Interest truth) {
        samples++;
        int row = matchedRow(truth.id(), truth.tick());
        String estimate = row < 0 ? null : targets[row];
        if (estimate != null) {
            rightTargets += estimate.equals(inTrackIds(truth)) ? 1 : 0;
            rightPrimitives += primitives[row] == truth.primitive() ? 1 : 0;
        }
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

    public Metrics.InterestScores scores(Metrics.@Nullable InterestScores onTrueTracks) {
        return new Metrics.InterestScores(
                Metrics.ratio(rightTargets, samples), Metrics.ratio(rightPrimitives, samples), samples, onTrueTracks);
    }
}
