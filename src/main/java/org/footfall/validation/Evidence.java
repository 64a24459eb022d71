package org.footfall.validation;

import java.util.List;
import org.footfall.coherence.IndicatorHistograms;
import org.jspecify.annotations.Nullable;

/** Observations that are measured together: the seeds of one case, or the parts of a real data set. */
final class Evidence {
    static final Evidence NONE = new Evidence(List.of());

    private final List<Observation> parts;
    private @Nullable IndicatorHistograms indicators;

    Evidence(List<Observation> parts) {
        this.parts = parts;
    }

    List<Observation> parts() {
        return parts;
    }

    IndicatorHistograms indicators() {
        IndicatorHistograms pooled = indicators;
        if (pooled == null) {
            pooled = new IndicatorHistograms(12);
            for (Observation part : parts) {
                pooled.add(part.tracks(), part.pairs());
            }
            indicators = pooled;
        }
        return pooled;
    }
}
