package org.footfall.site.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Figure;
import org.footfall.site.Site;
import org.footfall.site.SiteReader;
import org.junit.jupiter.api.Test;

class RegionTest {
    private static Site site(String obstacles) {
        return SiteReader.read(Yaml.parse(
                "site", "floor: {outline: [[0, 0], [10, 0], [10, 10], [0, 10]], obstacles: [" + obstacles + "]}"));
    }

    private static List<Segment> legs(Region region, Point from, Point to) {
        List<Point> stops = new ArrayList<>(List.of(from));
        region.route(from, to).forEach(corner -> stops.add(corner.at()));
        stops.add(to);
        return new Figure(stops, false).sides();
    }

    @Test
    void aWideBodyGoesRoundWhereANarrowOneSlipsThrough() {
        Site site = site("{line: [[5, 0], [5, 1.7]]}, {line: [[5, 2.3], [5, 8]]}");
        ToDoubleFunction<Double> length =
                radius -> legs(new FreeSpace(site, radius).regions().get(0), new Point(2, 2), new Point(8, 2)).stream()
                        .mapToDouble(Segment::length)
                        .sum();
        assertThat(length.applyAsDouble(0.22)).isEqualTo(6);
        // Two tangents to a circle of 0.44 m round the wall's end, and the arc between them.
        assertThat(length.applyAsDouble(0.4)).isCloseTo(14.4, within(0.1));
    }

    @Property(tries = 60, seed = "1")
    void routesKeepTheirDistanceFromWalls(@ForAll long seed) {
        Random random = new Random(seed);
        Site site = site(IntStream.range(0, 8)
                .mapToObj(i -> {
                    double x = random.nextDouble(10);
                    double y = random.nextDouble(10);
                    return Text.format(
                            "{%s: [[%f, %f], [%f, %f], [%f, %f]]}",
                            i % 2 == 0 ? "line" : "polygon",
                            x,
                            y,
                            x + random.nextDouble(-3, 3),
                            y + random.nextDouble(-3, 3),
                            x + random.nextDouble(-2, 2),
                            y + random.nextDouble(-2, 2));
                })
                .collect(Collectors.joining(",")));
        for (Region region : new FreeSpace(site, 0.3).regions()) {
            Point from = region.nearest(new Point(random.nextDouble(10), random.nextDouble(10)));
            Point to = region.nearest(new Point(random.nextDouble(10), random.nextDouble(10)));
            for (Segment leg : legs(region, from, to)) {
                assertThat(site.walls().solid().stream()
                                .mapToDouble(leg::distance)
                                .min()
                                .orElseThrow())
                        .isGreaterThanOrEqualTo(0.3);
            }
        }
    }
}
