package org.footfall.perception.interest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.footfall.io.Yaml;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.site.Site;
import org.footfall.site.SiteReader;
import org.footfall.track.Covariance;
import org.footfall.track.Frame;
import org.footfall.track.Interest;
import org.footfall.track.Kind;
import org.footfall.track.Track;
import org.junit.jupiter.api.Test;

class PaperInterestTest {
    private static final Site GALLERY = SiteReader.read(Yaml.parse("site", """
            floor: {outline: [[-10, -10], [10, -10], [10, 10], [-10, 10]]}
            doors: [{id: exit, line: [[-10, -1], [-10, 1]]}]
            exhibits: [{id: far, at: [8, 0]}, {id: near, at: [2, 3]}]"""));

    /** The last interest of track 1, after bodies have moved along paths for 4 s. */
    private static Interest last(double sigma, List<DoubleFunction<Point>> paths) {
        List<Interest> rows = new ArrayList<>();
        PaperInterest estimator = new PaperInterest(
                GALLERY, false, row -> rows.add(row.leading().id() == 1 ? 0 : rows.size(), row.leading()));
        for (int tick = 0; tick < 40; tick++) {
            List<Track> tracks = new ArrayList<>();
            for (var path : paths) {
                Point at = path.apply(tick / 10.0);
                Point next = path.apply(tick / 10.0 + 0.01);
                tracks.add(new Track(
                        tracks.size() + 1,
                        at.x(),
                        at.y(),
                        100 * (next.x() - at.x()),
                        100 * (next.y() - at.y()),
                        Kind.PERSON,
                        new Covariance(sigma * sigma, 0, sigma * sigma)));
            }
            estimator.frame(new Frame(tick, tracks));
        }
        return rows.get(0);
    }

    private static String shown(Interest interest) {
        return interest.target() + " " + interest.primitive();
    }

    @Test
    void headingBeatsRangeForSomebodyWhoWalks() {
        assertThat(shown(last(0.03, List.of(t -> new Point(t - 2, 0))))).isEqualTo("far APPROACH");
    }

    @Test
    void aHeadingAcrossTheWrapOfAnglesFindsTheDoor() {
        assertThat(shown(last(0.03, List.of(t -> new Point(3 - t, 0.01 * Math.sin(9 * t))))))
                .isEqualTo("exit APPROACH");
    }

    @Test
    void somebodyWhoStandsIsJudgedByInverseRange() {
        Interest interest = last(0.001, List.of(t -> new Point(2, 0)));
        assertThat(shown(interest)).isEqualTo("near PROXIMITY");
        assertThat(interest.probability()).isCloseTo((1 / 3.0) / (1 / 3.0 + 1 / 6.0 + 1 / 12.0), within(1e-4));
    }

    @Test
    void itSharpensAsTheHeadingBecomesCertain() {
        List<DoubleFunction<Point>> walk = List.of(t -> new Point(t - 9, 0));
        assertThat(last(0.01, walk).probability())
                .isGreaterThan(last(0.09, walk).probability() + 0.05);
    }

    @Test
    void keepingPaceIsFollowing() {
        List<DoubleFunction<Point>> abreast = List.of(t -> new Point(t - 2, 0), t -> new Point(t - 2, -1));
        assertThat(shown(last(0.03, abreast))).isEqualTo("#2 FOLLOW");
    }

    @Test
    void circlingIsFollowing() {
        assertThat(shown(last(0.03, List.of(t -> new Point(2 + 1.2 * Math.cos(t / 2), 3 + 1.2 * Math.sin(t / 2))))))
                .isEqualTo("near FOLLOW");
    }

    @Test
    void theUnscentedTransformAgreesWithSampling() {
        Random random = new Random(1);
        SummaryStatistics bearing = new SummaryStatistics();
        SummaryStatistics range = new SummaryStatistics();
        for (int k = 0; k < 200_000; k++) {
            double shared = random.nextGaussian();
            double x = -1 + 0.1 * shared;
            double y = 0.1 * shared + 0.1 * random.nextGaussian();
            bearing.addValue(Math.atan2(-y, -x));
            range.addValue(Math.hypot(x, y));
        }
        Polar polar = Polar.of(-1, 0, new Covariance(0.01, 0.01, 0.01), new Covariance(0, 0, 0.01));
        assertThat(Plane.wrap(polar.bearing() - Math.PI)).isCloseTo(bearing.getMean(), within(0.002));
        assertThat(polar.bearingVariance()).isCloseTo(bearing.getVariance(), withinPercentage(5));
        assertThat(polar.range()).isCloseTo(range.getMean(), within(0.002));
    }
}
