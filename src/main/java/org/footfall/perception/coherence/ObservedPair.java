package org.footfall.perception.coherence;

import java.util.List;
import java.util.stream.Stream;
import org.footfall.track.Relation;

/** The indicators of one labelled pair over all its shared time, and what each of the paper's tests makes of them. */
public record ObservedPair(Relation relation, List<Indicators> samples) {
    /** Whether δ alone calls it coherent. */
    public boolean isCoherentByDistance(PairModel.Laws laws) {
        return samples.stream()
                        .mapToDouble(seen -> Evidence.byDistance(seen, laws))
                        .sum()
                > 0;
    }

    public boolean isCoherentByAlignment(PairModel.Laws laws) {
        return moving().mapToDouble(seen -> Evidence.byAlignment(seen, laws)).sum() > 0;
    }

    public boolean isTandem(PairModel.Laws laws) {
        return moving().mapToDouble(seen -> Evidence.byFormation(seen, laws)).sum() > 0;
    }

    public double meanDistance() {
        return samples.stream().mapToDouble(Indicators::distance).average().orElseThrow();
    }

    /** The mean of cos θ; 0 for those who never both moved. */
    public double meanAlignment() {
        return moving().mapToDouble(Indicators::cosTheta).average().orElse(0);
    }

    /** The mean of |cos φ|. */
    public double meanInLine() {
        return moving().mapToDouble(seen -> (Math.abs(seen.cosPhiA()) + Math.abs(seen.cosPhiB())) / 2)
                .average()
                .orElse(0);
    }

    private Stream<Indicators> moving() {
        return samples.stream().filter(Indicators::hasAngles);
    }
}
