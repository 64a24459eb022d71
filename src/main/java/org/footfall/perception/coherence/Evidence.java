package org.footfall.perception.coherence;

import org.apache.commons.math3.util.FastMath;
import org.footfall.track.Pair;
import org.footfall.track.Presence;
import org.footfall.track.Relation;
import org.footfall.track.Ticks;

/** The log-likelihood ratios of one pair, summed over the ticks on which the two were near each other. */
final class Evidence {
    /** Every density is floored, or a single wild sample would settle the verdict. */
    private static final double LOG_FLOOR = FastMath.log(1e-9);

    private long samples;
    private double together;
    private double tandem;

    void add(Indicators seen, PairModel.Laws laws) {
        samples++;
        together += byDistance(seen, laws);
        if (seen.hasAngles()) {
            together += byAlignment(seen, laws);
            tandem += byFormation(seen, laws);
        }
    }

    static double byDistance(Indicators seen, PairModel.Laws laws) {
        return ratio(laws.together().logAt(seen.distance()), laws.apart().logAt(seen.distance()));
    }

    static double byAlignment(Indicators seen, PairModel.Laws laws) {
        return ratio(
                laws.alignedTogether().logAtCosine(seen.cosTheta()),
                laws.alignedApart().logAtCosine(seen.cosTheta()));
    }

    /** For tandem, against side by side. */
    static double byFormation(Indicators seen, PairModel.Laws laws) {
        return ratio(
                        laws.tandem().logAtCosine(seen.cosPhiA()),
                        laws.sideBySide().logAtCosine(seen.cosPhiA()))
                + ratio(
                        laws.tandem().logAtCosine(seen.cosPhiB()),
                        laws.sideBySide().logAtCosine(seen.cosPhiB()));
    }

    private static double ratio(double logFor, double logAgainst) {
        return Math.max(logFor, LOG_FLOOR) - Math.max(logAgainst, LOG_FLOOR);
    }

    /** At equal priors. On the other shared ticks the two were so far apart that the companions' law is at its floor. */
    Pair verdict(long key, Presence.Overlap overlap, PairModel.Laws laws) {
        double typicalStranger = -FastMath.log(laws.apart().side());
        double total = together + (overlap.ticks() - samples) * ratio(LOG_FLOOR, typicalStranger);
        Relation relation = total <= 0 ? Relation.NONE : tandem > 0 ? Relation.TANDEM : Relation.SIDE_BY_SIDE;
        // Ten samples in a second are far from independent, so the probability counts them as one.
        double probability = 1 / (1 + FastMath.exp(-total / Ticks.PER_SECOND));
        return new Pair(
                Pair.first(key),
                Pair.second(key),
                relation,
                probability,
                overlap.start(),
                overlap.end(),
                Pair.first(key));
    }
}
