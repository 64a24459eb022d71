import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.footfall.classifier.Classifier;
import org.footfall.site.Site;
import org.footfall.track.Interest;
import org.footfall.track.Pair;
import org.footfall.track.Presence;
import org.footfall.track.Relation;
import org.footfall.track.TrackTable;

/** Calls two tracks a pair when they stay close. */
public final class ClosePairs implements Classifier {
    private static final double CLOSE = 1.1;
    private static final int LEAST_TICKS = 20;

    @Override
    public void classify(TrackTable tracks, Site site, Consumer<Pair> pairs, Consumer<Interest> interest) {
        for (int a : tracks.spans().keySet()) {
            for (int b : tracks.spans().tailMap(a + 1).keySet()) {
                Presence.Overlap both = tracks.presence(a).overlap(tracks.presence(b));
                if (both.ticks() >= LEAST_TICKS && meanDistance(tracks, a, b, both) < CLOSE) {
                    pairs.accept(new Pair(a, b, Relation.SIDE_BY_SIDE, 1, both.start(), both.end(), a));
                }
            }
        }
    }

    private static double meanDistance(TrackTable tracks, int a, int b, Presence.Overlap both) {
        return LongStream.rangeClosed(both.start(), both.end())
                .filter(tick -> tracks.row(a, tick) >= 0 && tracks.row(b, tick) >= 0)
                .mapToDouble(
                        tick -> tracks.position(tracks.row(a, tick)).distance(tracks.position(tracks.row(b, tick))))
                .average()
                .orElseThrow();
    }
}
