package org.footfall.perception.coherence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.footfall.track.Covariance;
import org.footfall.track.Frame;
import org.footfall.track.Kind;
import org.footfall.track.Pair;
import org.footfall.track.Relation;
import org.footfall.track.Track;
import org.junit.jupiter.api.Test;

class PairClassifierTest {
    private static Track at(int id, double x, double y) {
        return new Track(id, x, y, 0, 0, Kind.PERSON, Covariance.ASSUMED);
    }

    private static List<Pair> classify(int ticks, DoubleFunction<List<Track>> scene) {
        List<Pair> pairs = new ArrayList<>();
        Preprocessor input = new Preprocessor(new PairClassifier(PairModel.PAPER.laws(8), pairs::add));
        IntStream.range(0, ticks).forEach(tick -> input.frame(new Frame(tick, scene.apply(tick / 10.0))));
        scene.apply(0).forEach(track -> input.ended(track.id()));
        input.finish();
        return pairs;
    }

    @Test
    void findsFormationsAndGroups() {
        List<Pair> pairs =
                classify(50, t -> List.of(at(4, t, 0), at(5, t, 0.7), at(6, t + 0.7, 0.7), at(9, 5 - t, -0.7)));
        assertThat(pairs.stream().filter(pair -> pair.relation().isCoherent() && pair.b() - pair.a() == 1))
                .containsExactlyInAnyOrder(
                        new Pair(
                                4, 5, Relation.SIDE_BY_SIDE, pairOf(pairs, 4, 5).probability(), 0, 49, 4),
                        new Pair(5, 6, Relation.TANDEM, pairOf(pairs, 5, 6).probability(), 0, 49, 4));
        assertThat(pairOf(pairs, 4, 5).probability()).isGreaterThan(0.99);
        assertThat(pairOf(pairs, 4, 9).relation()).isEqualTo(Relation.NONE);
    }

    private static Pair pairOf(List<Pair> pairs, int a, int b) {
        return pairs.stream()
                .filter(pair -> pair.key() == Pair.key(a, b))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void timeSpentFarApartCounts() {
        List<Pair> pairs = classify(100, t -> List.of(at(1, t, 0), at(2, t, t < 6 ? 9 : 0.7)));
        assertThat(pairOf(pairs, 1, 2).relation()).isEqualTo(Relation.NONE);
    }

    @Test
    void thoseWhoStandAreJudgedByDistanceAlone() {
        assertThat(pairOf(classify(30, t -> List.of(at(1, 0, 0), at(2, 0.7, 0))), 1, 2)
                        .relation())
                .isEqualTo(Relation.SIDE_BY_SIDE);
    }
}
