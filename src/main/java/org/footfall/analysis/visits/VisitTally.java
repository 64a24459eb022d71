package org.footfall.analysis.visits;

import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.footfall.math.Ratio;
import org.footfall.track.Ticks;

/** The sums behind the {@link VisitFigures}, to which each finished visit is added. */
final class VisitTally {
    private final Exhibits exhibits;
    private final List<ExhibitTally> tallies;
    private final Map<List<String>, Integer> flows = new LinkedHashMap<>();
    private int visitors;
    private long ticks;
    private long crowdedTicks;

    /** These four are of the whole visits. */
    private int wholeVisits;

    private long wholeTicks;
    private int diligent;
    private int exhibitsSeen;

    VisitTally(Exhibits exhibits) {
        this.exhibits = exhibits;
        tallies = Stream.generate(ExhibitTally::new).limit(exhibits.size()).toList();
    }

    /** A visit is whole if neither the run's start nor its end cut it off. */
    void add(Visit visit, List<Spell> stays, IntPredicate foundFull, boolean isWhole) {
        visitors++;
        ticks += visit.ticks;
        crowdedTicks += visit.crowdedTicks;
        BitSet stoppedAt = new BitSet();
        stays.forEach(stay -> stoppedAt.set(stay.exhibit()));
        if (isWhole) {
            wholeVisits++;
            wholeTicks += visit.lastTick - visit.firstTick + 1;
            diligent += 2 * stoppedAt.cardinality() > exhibits.size() ? 1 : 0;
            exhibitsSeen += stoppedAt.cardinality();
        }
        BitSet passed = new BitSet();
        Stream.of(visit.passed, stoppedAt).forEach(passed::or);
        visit.tried.keySet().forEach(passed::set);
        passed.stream()
                .forEach(exhibit -> tallies.get(exhibit)
                        .add(
                                stays.stream()
                                        .filter(stay -> stay.exhibit() == exhibit)
                                        .toList(),
                                foundFull.test(exhibit),
                                isWhole));
        for (int k = 1; k < stays.size(); k++) {
            int from = stays.get(k - 1).exhibit();
            int to = stays.get(k).exhibit();
            if (from != to) {
                flows.merge(List.of(exhibits.id(from), exhibits.id(to)), 1, Integer::sum);
            }
        }
    }

    /** No stay that is still to come starts before this tick. */
    void sweepTo(long tick) {
        tallies.forEach(tally -> tally.occupancy.sweepTo(tick));
    }

    VisitFigures figures(double floorArea, List<VisitFigures.Bottleneck> bottlenecks) {
        Map<String, VisitFigures.OfExhibit> each = new LinkedHashMap<>();
        for (int exhibit = 0; exhibit < tallies.size(); exhibit++) {
            each.put(exhibits.id(exhibit), tallies.get(exhibit).figures(visitors, wholeVisits));
        }
        double seconds = Ticks.seconds(wholeTicks);
        return new VisitFigures(
                visitors,
                wholeVisits,
                Ratio.of(seconds, wholeVisits),
                Ratio.of(60 * floorArea * wholeVisits, seconds),
                each.isEmpty() ? null : Ratio.of(diligent, wholeVisits),
                each.isEmpty() ? null : Ratio.of(exhibitsSeen, wholeVisits),
                Ticks.seconds(crowdedTicks),
                Ratio.of((double) crowdedTicks, (double) ticks),
                VisitFigures.evennessOf(
                        tallies.stream().mapToDouble(ExhibitTally::viewingTicks).toArray()),
                each.values().stream()
                        .mapToInt(VisitFigures.OfExhibit::turnedAway)
                        .sum(),
                each,
                flows.entrySet().stream()
                        .map(flow -> new VisitFigures.Flow(
                                flow.getKey().get(0), flow.getKey().get(1), flow.getValue()))
                        .sorted(Comparator.comparingInt(VisitFigures.Flow::visitors)
                                .reversed())
                        .toList(),
                bottlenecks);
    }
}
