package org.footfall.visits;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Histogram;
import org.footfall.math.Ratio;
import org.footfall.site.Site;
import org.footfall.track.InterestTable;
import org.footfall.track.Kind;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;
import org.jspecify.annotations.Nullable;

/** Works out the {@link VisitFigures} of some tracks and their interest. */
public final class Census {
    /** Viewers stand up to this much further from an exhibit than is usual there. */
    private static final double SECOND_ROW = 1;
    /** An exhibit with this many viewers may turn the next one away. */
    private static final int TAKEN = 2;

    private final Site site;
    private final TrackTable tracks;
    private final InterestTable interest;
    private final Sights sights;
    private final Crowding crowding;
    private final long[] ticks;
    private final List<Visit> visits = new ArrayList<>();

    private Census(Site site, TrackTable tracks, InterestTable interest) {
        this.site = site;
        this.tracks = tracks;
        this.interest = interest;
        sights = new Sights(site, tracks, interest);
        crowding = new Crowding(tracks, site.walls());
        ticks = tracks.ticks();
        double[] reach = reach();
        List<TrackTable.Span> visitors = tracks.spans().entrySet().stream()
                .filter(track -> tracks.usualKind(track.getKey()) != Kind.CART && !sights.isPerformer(track.getKey()))
                .map(Map.Entry::getValue)
                .toList();
        Journey.of(visitors, tracks, site)
                .forEach(journey -> visits.add(Visit.of(journey, tracks, interest, sights, reach)));
    }

    public static VisitFigures take(Site site, TrackTable tracks, InterestTable interest) {
        return new Census(site, tracks, interest).figures();
    }

    private double[] reach() {
        List<Histogram> distances = Stream.generate(() -> new Histogram(0, 5, 100))
                .limit(sights.ids.size())
                .toList();
        for (int row = 0; row < tracks.size(); row++) {
            int exhibit = Visit.dwells(interest, row) ? sights.named(interest.target(row)) : -1;
            if (exhibit >= 0) {
                distances.get(exhibit).add(sights.distance(exhibit, row));
            }
        }
        return distances.stream()
                .mapToDouble(each -> each.quantile(0.5) + SECOND_ROW)
                .toArray();
    }

    /** A visit that comes this near to the run's start or end may have been cut off by it. */
    private boolean isCutOff(int row) {
        return ticks[ticks.length - 1] - tracks.tick(row) < 5;
    }

    private VisitFigures figures() {
        List<Visit> whole = visits.stream()
                .filter(visit -> !isCutOff(visit.journey().last())
                        && cameByADoor(visit.journey().first()))
                .toList();
        Map<String, VisitFigures.OfExhibit> exhibits = new LinkedHashMap<>();
        IntStream.range(0, sights.ids.size())
                .forEach(exhibit -> exhibits.put(sights.ids.get(exhibit), of(exhibit, whole)));
        double seconds = Ticks.seconds(whole.stream()
                .mapToLong(visit -> tracks.tick(visit.journey().last())
                        - tracks.tick(visit.journey().first())
                        + 1)
                .sum());
        long crowded = visits.stream()
                .mapToLong(visit ->
                        visit.journey().rows().filter(crowding::isCrowded).count())
                .sum();
        return new VisitFigures(
                visits.size(),
                whole.size(),
                Ratio.of(seconds, whole.size()),
                Ratio.of(60 * site.floor().getArea() * whole.size(), seconds),
                exhibits.isEmpty()
                        ? null
                        : Ratio.of(
                                (double) whole.stream()
                                        .filter(visit -> 2 * visit.stoppedAt().cardinality() > exhibits.size())
                                        .count(),
                                whole.size()),
                exhibits.isEmpty()
                        ? null
                        : Ratio.of(
                                whole.stream()
                                        .mapToInt(visit -> visit.stoppedAt().cardinality())
                                        .sum(),
                                whole.size()),
                Ticks.seconds(crowded),
                Ratio.of(
                        (double) crowded,
                        visits.stream()
                                .mapToDouble(
                                        visit -> (double) visit.journey().rows().count())
                                .sum()),
                evenness(),
                exhibits.values().stream()
                        .mapToInt(VisitFigures.OfExhibit::turnedAway)
                        .sum(),
                exhibits,
                flows(),
                Bottlenecks.find(site, tracks, interest, crowding));
    }

    /** Of those who are there at the first tick, only one in a doorway has just come. */
    private boolean cameByADoor(int row) {
        return tracks.tick(row) - ticks[0] >= 5
                || site.doors().stream().anyMatch(door -> door.line().distance(tracks.x(row), tracks.y(row)) < 1);
    }

    private VisitFigures.OfExhibit of(int exhibit, List<Visit> whole) {
        LongIntHashMap viewers = new LongIntHashMap();
        SummaryStatistics stays = new SummaryStatistics();
        int stopped = 0;
        int crowded = 0;
        int viewed = 0;
        List<Visit> passers =
                visits.stream().filter(visit -> visit.passed().get(exhibit)).toList();
        for (Visit visit : passers) {
            int[] rows = visit.stops()
                    .filter(stop -> stop.exhibit == exhibit)
                    .flatMapToInt(stop -> Arrays.stream(stop.viewing.toArray()))
                    .toArray();
            for (int row : rows) {
                viewers.addTo(tracks.tick(row), 1);
                crowded += crowding.isCrowded(row) ? 1 : 0;
            }
            viewed += rows.length;
            stopped += rows.length > 0 ? 1 : 0;
            if (rows.length > 0 && !isCutOff(rows[rows.length - 1])) {
                stays.addValue(Ticks.seconds(rows.length));
            }
        }
        long turnedAway = passers.stream()
                .filter(visit -> !visit.stoppedAt().get(exhibit))
                .filter(visit -> visit.tries().stream()
                        .anyMatch(spell -> spell.exhibit == exhibit
                                && spell.cameNear()
                                && !isCutOff(spell.last)
                                && viewers.get(tracks.tick(spell.nearest)) >= TAKEN))
                .count();
        return new VisitFigures.OfExhibit(
                passers.size(),
                stopped,
                Ratio.of(stopped, passers.size()),
                Ratio.of(stays.getSum(), (double) stays.getN()),
                Ratio.of(crowded, viewed),
                Arrays.stream(viewers.values().toArray()).max().orElse(0),
                (int) turnedAway,
                Ratio.of(
                        (double) whole.stream()
                                .filter(visit -> visit.stoppedAt().get(exhibit))
                                .count(),
                        whole.size()));
    }

    private @Nullable Double evenness() {
        double[] time = new double[sights.ids.size()];
        visits.stream().flatMap(Visit::stops).forEach(stop -> time[stop.exhibit] += stop.viewing.size());
        return evenness(time);
    }

    /** The entropy of some times, as a share of the greatest. */
    public static @Nullable Double evenness(double[] time) {
        double all = Arrays.stream(time).sum();
        return all == 0
                ? null
                : Ratio.of(
                        Arrays.stream(time)
                                .filter(part -> part > 0)
                                .map(part -> part / all * FastMath.log(all / part))
                                .sum(),
                        FastMath.log(time.length));
    }

    private List<VisitFigures.Flow> flows() {
        Map<List<String>, Integer> counts = new LinkedHashMap<>();
        for (Visit visit : visits) {
            List<String> stops =
                    visit.stops().map(stop -> sights.ids.get(stop.exhibit)).toList();
            IntStream.range(1, stops.size())
                    .filter(k -> !stops.get(k).equals(stops.get(k - 1)))
                    .forEach(k -> counts.merge(stops.subList(k - 1, k + 1), 1, Integer::sum));
        }
        return counts.entrySet().stream()
                .map(flow -> new VisitFigures.Flow(
                        flow.getKey().get(0), flow.getKey().get(1), flow.getValue()))
                .sorted(Comparator.comparingInt(VisitFigures.Flow::visitors).reversed())
                .toList();
    }
}
