package org.footfall.analysis.visits;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Ratio;
import org.jspecify.annotations.Nullable;

/**
 * The measures of one set of tracks. A visitor is one track, or several that are joined, and neither a cart nor an exhibit. Times are seconds.
 *
 * @param wholeVisits those that neither the run's start nor its end cut off; the next four figures are of these
 * @param sweepRate square metres of floor for each minute of the mean visit
 * @param diligentShare who stopped at over half of the exhibits
 * @param exhibitsSeen at how many a visitor stopped, on average
 * @param crowdedShare of all visitors' time
 * @param evenness of viewing time over the exhibits: its entropy as a share of the greatest
 */
public record VisitFigures(
        int visitors,
        int wholeVisits,
        @Nullable Double visitLength,
        @Nullable Double sweepRate,
        @Nullable Double diligentShare,
        @Nullable Double exhibitsSeen,
        double crowdedSeconds,
        @Nullable Double crowdedShare,
        @Nullable Double evenness,
        int turnedAway,
        Map<String, OfExhibit> exhibits,
        List<Flow> flows,
        List<Bottleneck> bottlenecks) {
    /** The entropy of some times, as a share of the greatest. */
    public static @Nullable Double evennessOf(double[] times) {
        double all = Arrays.stream(times).sum();
        return all == 0
                ? null
                : Ratio.of(
                        Arrays.stream(times)
                                .filter(part -> part > 0)
                                .map(part -> part / all * FastMath.log(all / part))
                                .sum(),
                        FastMath.log(times.length));
    }

    /**
     * The measures of one exhibit.
     *
     * @param attractionPower the share of those who passed that stopped
     * @param holdingTime the length of all stays, for each visitor who stopped
     * @param crowding the share of that time which was crowded
     * @param seenShare of the whole visits, those with a stop here
     * @param stoppedShare of all visitors, those with a stop here; files of version 0.1.0 lack it
     */
    public record OfExhibit(
            int passed,
            int stopped,
            @Nullable Double attractionPower,
            @Nullable Double holdingTime,
            @Nullable Double crowding,
            int peakViewers,
            int turnedAway,
            @Nullable Double seenShare,
            @Nullable Double stoppedShare) {}

    /** How many went from a stop at one exhibit to their next stop at another. */
    public record Flow(String from, String to, int visitors) {}

    /** A place where walkers were held up among others, and for how long in all. */
    public record Bottleneck(double x, double y, double seconds) {}
}
