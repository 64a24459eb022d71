package org.footfall.perception.coherence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.footfall.io.Text;
import org.footfall.track.Kind;
import org.footfall.track.Pair;
import org.footfall.track.Relation;
import org.footfall.track.Samples;
import org.footfall.track.TrackTable;
import org.junit.jupiter.api.Test;

class GroupFinderTest {
    private final List<Pair> verdicts = new ArrayList<>();
    private final GroupFinder finder = new GroupFinder(Weights.SHIPPED, verdicts::add);
    private final Samples samples = new Samples();

    /** Walks 12 m along x at 1.2 m/s. */
    private void walk(int id, double start, double x, double y, int direction, Kind kind) {
        IntStream.range(0, 100)
                .forEach(tick -> samples.add(start + tick / 10.0, id, x + direction * 0.12 * tick, y, kind));
    }

    private static List<String> together(List<Pair> pairs) {
        return pairs.stream()
                .filter(pair -> pair.relation().isCoherent())
                .map(pair -> pair.a() + "-" + pair.b() + " " + Text.label(pair.relation()) + " in " + pair.group())
                .toList();
    }

    @Test
    void findsAWholeGroupAndACartWithItsPusher() {
        IntStream.range(0, 4).forEach(k -> walk(1 + k, 0, 0, 0.7 * k, 1, Kind.PERSON));
        walk(7, 0, 12, -1.5, -1, Kind.CART);
        walk(8, 0, 12.8, -1.5, -1, Kind.PERSON);
        samples.table().play(finder);
        finder.finish();
        assertThat(together(verdicts)).hasSize(7).contains("1-4 side_by_side in 1", "7-8 tandem in 7");
        assertThat(verdicts).extracting(Pair::key).doesNotHaveDuplicates().contains(Pair.key(1, 7));
    }

    @Test
    void somebodyWhoComesLaterOnTheSameWayIsAStranger() {
        walk(1, 0, 0, 0, 1, Kind.PERSON);
        walk(2, 2, 0, 0, 1, Kind.PERSON);
        samples.table().play(finder);
        assertThat(finder.running())
                .singleElement()
                .matches(pair -> pair.relation() == Relation.NONE && pair.probability() < 0.2);
    }

    @Test
    void theVerdictRunsWhileTheyAreInViewAndIsFinalSoonAfter() {
        walk(1, 0, 0, 0, 1, Kind.PERSON);
        walk(2, 0, 0, 0.7, 1, Kind.PERSON);
        walk(3, 45, 0, 0, 1, Kind.PERSON);
        TrackTable tracks = samples.table();
        LongStream.range(0, 40).forEach(tick -> tracks.play(tick, finder));
        Pair early = finder.running().get(0);
        assertThat(early.relation()).isEqualTo(Relation.SIDE_BY_SIDE);
        assertThat(verdicts).isEmpty();
        Arrays.stream(tracks.ticks()).skip(40).forEach(tick -> tracks.play(tick, finder));
        assertThat(verdicts)
                .singleElement()
                .matches(pair -> pair.probability() > early.probability() && pair.end() == 99);
        assertThat(finder.running()).isEmpty();
    }
}
