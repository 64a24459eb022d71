package org.footfall.perception.interest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.footfall.io.Yaml;
import org.footfall.math.Point;
import org.footfall.site.Site;
import org.footfall.site.SiteReader;
import org.footfall.track.Kind;
import org.footfall.track.Outlook;
import org.footfall.track.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InterestFilterTest {
    private static final Site GALLERY = SiteReader.read(Yaml.parse("site", """
            floor:
              outline: [[0, 0], [20, 0], [20, 12], [0, 12]]
              obstacles: [{line: [[14, 0], [14, 8]]}]
            doors: [{id: in, line: [[0, 5], [0, 7]]}, {id: out, line: [[20, 1], [20, 3]]}]
            exhibits:
              - {id: poster, at: [8, 11.9]}
              - {id: hidden, at: [14.2, 4]}
              - {id: case, polygon: [[4, 1], [10, 1], [10, 2], [4, 2]]}
              - {id: guide, path: [[2, 9], [12, 9]], body: person}"""));

    /** A path through places at given times: time, x, y, and so on. */
    private static DoubleFunction<Point> path(double... stops) {
        return time -> {
            int k = 0;
            while (k + 6 < stops.length && time > stops[k + 3]) {
                k += 3;
            }
            return new Point(stops[k + 1], stops[k + 2])
                    .toward(new Point(stops[k + 4], stops[k + 5]), (time - stops[k]) / (stops[k + 3] - stops[k]));
        };
    }

    /** The outlooks of the first path, by tick. */
    private static List<Outlook> watch(boolean hindsight, int seconds, List<DoubleFunction<Point>> paths) {
        Samples samples = new Samples();
        Random random = new Random(1);
        for (int tick = 0; tick < 10 * seconds; tick++) {
            for (int id = 0; id < paths.size(); id++) {
                Point at = paths.get(id).apply(tick / 10.0);
                samples.add(
                        tick / 10.0,
                        id,
                        at.x() + 0.005 * random.nextGaussian(),
                        at.y() + 0.005 * random.nextGaussian(),
                        Kind.PERSON);
            }
        }
        List<Outlook> outlooks = new ArrayList<>();
        InterestFilter filter = new InterestFilter(GALLERY, hindsight, true, outlooks::add);
        samples.table().play(filter);
        filter.finish();
        assertThat(outlooks)
                .hasSize(10 * seconds * paths.size())
                .isSortedAccordingTo(
                        Comparator.comparingLong(outlook -> outlook.leading().tick()));
        return outlooks.stream().filter(outlook -> outlook.leading().id() == 0).toList();
    }

    private static String shown(Outlook outlook) {
        return outlook.leading().target() + " " + outlook.leading().primitive();
    }

    private static final DoubleFunction<Point> VISIT = path(0, 0.5, 6, 8, 7.5, 11, 20, 7.5, 11, 28, 0.5, 6);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void tellsAVisitFromDoorToDoor(boolean hindsight) {
        List<Outlook> history = watch(hindsight, 28, List.of(VISIT));
        assertThat(Stream.of(50, 150, 260).map(history::get).map(InterestFilterTest::shown))
                .containsExactly("poster APPROACH", "poster PROXIMITY", "in APPROACH");
        assertThat(history)
                .allSatisfy(outlook -> assertThat(outlook.shares().stream()
                                .mapToDouble(Outlook.Share::fused)
                                .sum())
                        .isCloseTo(1, within(1e-9)));
    }

    @Test
    void itSharpensWithTimeAndWithHindsight() {
        List<Outlook> causal = watch(false, 28, List.of(VISIT));
        assertThat(causal.get(40).leading().probability())
                .isGreaterThan(causal.get(5).leading().probability() + 0.2);
        assertThat(watch(true, 28, List.of(VISIT)).get(5).leading().probability())
                .isGreaterThan(0.9);
    }

    @Test
    void withoutHindsightTheFutureChangesNothing() {
        assertThat(watch(false, 10, List.of(VISIT)))
                .containsExactlyElementsOf(watch(false, 28, List.of(VISIT)).subList(0, 100));
    }

    @Test
    void anExhibitBehindAWallHoldsNobody() {
        assertThat(shown(watch(true, 20, List.of(time -> new Point(13.4, 5))).get(100)))
                .isEqualTo("none null");
    }

    @Test
    void theEndOfALongExhibitCounts() {
        assertThat(shown(watch(true, 10, List.of(time -> new Point(3.2, 1.5))).get(50)))
                .isEqualTo("case PROXIMITY");
    }

    @Test
    void theWayToADoorGoesRoundTheWall() {
        List<Outlook> history = watch(true, 16, List.of(path(0, 10, 5, 5, 13.8, 8.5, 6, 14.6, 8.4, 16, 19.9, 2)));
        assertThat(shown(history.get(20))).isEqualTo("out APPROACH");
    }

    @Test
    void aGuideIsFollowedAndACompanionIsNot() {
        assertThat(shown(watch(true, 16, List.of(path(0, 1, 7.8, 16, 10, 7.8), path(0, 2, 9, 16, 11, 9)))
                        .get(100)))
                .isEqualTo("#1 FOLLOW");
        assertThat(watch(true, 9, List.of(path(0, 10, 6, 9, 0.5, 6), path(0, 10, 6.7, 9, 0.5, 6.7))))
                .allMatch(outlook -> outlook.leading().track().isEmpty());
    }

    @Test
    void somebodyWhoNearsAnExhibitIsExpectedToStop() {
        Outlook outlook = watch(false, 8, List.of(VISIT)).get(70);
        assertThat(outlook.ahead()).hasSize(3);
        assertThat(outlook.ahead().get(2).distance(VISIT.apply(10))).isLessThan(0.7);
    }
}
