package org.footfall.simulation.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.footfall.math.Segment;
import org.footfall.scenario.Scenario;
import org.footfall.track.Pair;
import org.footfall.track.Relation;
import org.footfall.truth.Body;
import org.footfall.truth.Shape;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Judged from outside, by JTS on the bodies' true shapes. */
class RandomPlansTest {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();
    private static final double MOST_OVERLAP = 0.05;
    private static final int MOST_TICKS = 6000;

    /** {@code -Dfootfall.plans=N} tries more. */
    static LongStream plans() {
        return LongStream.range(10_000, 10_000 + Long.getLong("footfall.plans", 200));
    }

    @ParameterizedTest
    @MethodSource("plans")
    void nobodyCrossesAWallOverlapsOrIsLeftBehind(long seed) {
        check(seed);
    }

    @ParameterizedTest
    @ValueSource(longs = {300_105, 300_264, 301_122, 331_044, 350_726, 391_242})
    void aPusherStaysWithinReachOfTheVehicleWithNoWallBetween(long seed) {
        Scenario scenario = RandomPlan.of(seed);
        List<Pair> pairs = new ArrayList<>();
        List<Map<Integer, Body>> ticks = new ArrayList<>();
        Crowd crowd = new Crowd(scenario, seed, pairs::add);
        while (crowd.tick() < 2000) {
            crowd.step();
            ticks.add(crowd.bodies().stream().collect(Collectors.toMap(Body::id, body -> body)));
        }
        pairs.removeIf(pair -> pair.relation() != Relation.TANDEM);
        assertThat(pairs).isNotEmpty();
        for (Pair pair : pairs) {
            for (Map<Integer, Body> bodies : ticks) {
                Body vehicle = bodies.get(pair.a());
                Body pusher = bodies.get(pair.b());
                if (vehicle != null && pusher != null) {
                    assertThat(core(vehicle).distance(core(pusher))).isLessThan(0.7);
                    assertThat(scenario.site()
                                    .walls()
                                    .inSight(new Segment(vehicle.x(), vehicle.y(), pusher.x(), pusher.y())))
                            .isTrue();
                }
            }
        }
    }

    static void check(long seed) {
        Scenario scenario = RandomPlan.of(seed);
        PreparedGeometry walls =
                PreparedGeometryFactory.prepare(GEOMETRY.buildGeometry(scenario.site().walls().solid().stream()
                        .map(wall -> line(wall.ax(), wall.ay(), wall.bx(), wall.by()))
                        .toList()));
        Crowd crowd = new Crowd(scenario, seed, pair -> {});
        Map<Integer, Body> before = new HashMap<>();
        List<Body> bodies;
        do {
            crowd.step();
            bodies = crowd.bodies();
            for (Body body : bodies) {
                Body last = Objects.requireNonNullElse(before.put(body.id(), body), body);
                assertThat(scenario.site().onFloor(body.x(), body.y())
                                && !walls.intersects(line(last.x(), last.y(), body.x(), body.y())))
                        .as("%s is on the floor and crossed no wall", body)
                        .isTrue();
            }
            assertApart(bodies);
        } while (crowd.tick() < 900
                || (crowd.tick() < MOST_TICKS
                        && (!bodies.isEmpty() || crowd.figures().waitingParties() > 0)));
        assertThat(bodies).as("bodies that never got out").isEmpty();
        assertThat(crowd.figures().left()).isEqualTo(before.size()).isPositive();
        assertThat(crowd.figures().waitingParties())
                .as("parties that never got in")
                .isZero();
        assertThat(crowd.figures().stuck()).as("bodies that were stuck").isZero();
    }

    private static Geometry line(double ax, double ay, double bx, double by) {
        return GEOMETRY.createLineString(new Coordinate[] {new Coordinate(ax, ay), new Coordinate(bx, by)});
    }

    private static void assertApart(List<Body> bodies) {
        for (int i = 0; i < bodies.size(); i++) {
            for (Body other : bodies.subList(0, i)) {
                Body one = bodies.get(i);
                if (Math.hypot(one.x() - other.x(), one.y() - other.y())
                        < one.shape().reach() + other.shape().reach() - MOST_OVERLAP) {
                    assertThat(core(one).intersects(core(other)))
                            .as("%s overlaps %s", one, other)
                            .isFalse();
                }
            }
        }
    }

    /** A body's outline, less half of the overlap that is allowed. */
    private static Geometry core(Body body) {
        double shrink = MOST_OVERLAP / 2;
        Coordinate[] ring;
        if (body.shape() instanceof Shape.Box box) {
            double l = box.halfLength() - shrink;
            double w = box.halfWidth() - shrink;
            double c = box.bevel() - (2 - Math.sqrt(2)) * shrink;
            ring = Stream.of(new double[][] {
                        {l, w - c},
                        {l - c, w},
                        {c - l, w},
                        {-l, w - c},
                        {-l, c - w},
                        {c - l, -w},
                        {l - c, -w},
                        {l, c - w},
                        {l, w - c}
                    })
                    .map(corner -> new Coordinate(corner[0], corner[1]))
                    .toArray(Coordinate[]::new);
        } else {
            Shape.Ellipse torso = (Shape.Ellipse) body.shape();
            ring = IntStream.rangeClosed(0, 24)
                    .mapToDouble(k -> (k % 24) * Math.PI / 12)
                    .mapToObj(angle -> new Coordinate(
                            (torso.halfDepth() - shrink) * Math.cos(angle),
                            (torso.halfWidth() - shrink) * Math.sin(angle)))
                    .toArray(Coordinate[]::new);
        }
        return AffineTransformation.rotationInstance(body.heading())
                .translate(body.x(), body.y())
                .transform(GEOMETRY.createPolygon(ring));
    }
}
