package org.footfall.study.validation;

import java.util.List;
import org.footfall.perception.coherence.IndicatorHistograms;
import org.jspecify.annotations.Nullable;

/** Observations that are measured together: the seeds of one case, or the parts of a real data set. */
final class ObservedRuns {
    private final List<ObservedRun> parts;
    private @Nullable IndicatorHistograms indicators;

    ObservedRuns(List<ObservedRun> parts) {
        this.parts = parts;
    }

    List<ObservedRun> parts() {
        return parts;
    }

    IndicatorHistograms indicators() {
        IndicatorHistograms pooled = indicators;
        if (pooled == null) {
            pooled = new IndicatorHistograms(12);
            for (ObservedRun part : parts) {
                pooled.add(part.tracks(), part.pairs());
            }
            indicators = pooled;
        }
        return pooled;
    }
}
