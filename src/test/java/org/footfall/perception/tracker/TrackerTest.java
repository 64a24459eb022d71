package org.footfall.perception.tracker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.footfall.io.Yaml;
import org.footfall.math.Point;
import org.footfall.run.Simulation;
import org.footfall.scan.Scan;
import org.footfall.scenario.Scenario;
import org.footfall.simulation.laser.SimulatedScanner;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.footfall.site.SiteReader;
import org.footfall.track.Frame;
import org.footfall.track.Kind;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;
import org.footfall.truth.Appearance;
import org.footfall.truth.Body;
import org.footfall.truth.Shape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrackerTest {
    private static final Site ROOM =
            SiteReader.read(Yaml.parse("site", "floor: {outline: [[0, 0], [10, 0], [10, 8], [0, 8]]}"));

    private final Map<Integer, NavigableMap<Long, Track>> tracks = new TreeMap<>();
    private final List<Integer> ended = new ArrayList<>();

    private static Body walker(double x, double y, double vx) {
        return new Body(
                1,
                Kind.PERSON,
                new Shape.Ellipse(0.15, 0.24),
                new Appearance(1.7, false, 0, 0),
                x,
                y,
                vx,
                0,
                0,
                0,
                4.6 * x);
    }

    private Tracker track(
            String scanners, int ticks, IntFunction<List<Body>> scene, UnaryOperator<List<Scan>> delivery) {
        Rig rig = Rig.read(Yaml.parse("rig", "scanners: [" + scanners + "]"));
        List<SimulatedScanner> lasers = IntStream.range(0, rig.scanners().size())
                .mapToObj(i -> new SimulatedScanner(rig, i, ROOM, i))
                .toList();
        List<Scan> scans = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            for (SimulatedScanner laser : lasers) {
                laser.scan(tick / 10.0, scene.apply(tick), tick / 10.0, new BitSet())
                        .ifPresent(scans::add);
            }
        }
        TrackSink sink = new TrackSink() {
            @Override
            public void frame(Frame frame) {
                frame.tracks()
                        .forEach(track -> tracks.computeIfAbsent(track.id(), id -> new TreeMap<>())
                                .put(frame.tick(), track));
            }

            @Override
            public void ended(int id) {
                ended.add(id);
            }
        };
        Tracker tracker = new Tracker(rig, null, sink, new Tracker.Witness() {});
        delivery.apply(scans).forEach(tracker::accept);
        tracker.finish();
        return tracker;
    }

    private static List<Body> crossing(int tick) {
        return tick >= 10 && tick < 70 ? List.of(walker(1 + 0.1 * tick, 4, 1)) : List.of();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void findsTheCentreOfAWalkerFromOneSide(boolean upsideDown) {
        track(
                "{model: utm-30lx, at: [4, 0.2], heading: 70, upside_down: " + upsideDown + "}",
                120,
                TrackerTest::crossing,
                scans -> scans);
        assertThat(ended).containsExactly(1);
        assertThat(tracks.get(1).keySet())
                .containsExactlyElementsOf(LongStream.range(10, 70).boxed().toList());
        tracks.get(1).forEach((tick, track) -> {
            assertThat(new Point(1 + 0.1 * tick, 4).distance(track.x(), track.y()))
                    .isLessThan(0.2);
            assertThat(track.vx()).isCloseTo(1, within(0.25));
            assertThat(track.covariance().xx()).isBetween(1e-5, 0.01);
        });
    }

    @Test
    void anEmptyRoomHasNoTracks() {
        track(
                "{model: utm-30lx, at: [0.1, 0.1], heading: 45}, {model: urg-04lx, at: [5, 0.1], heading: 90}",
                600,
                tick -> List.of(),
                scans -> scans);
        assertThat(tracks).isEmpty();
    }

    @Test
    void aVisitorWhoStandsForTenMinutesIsNotAbsorbed() {
        track(
                "{model: lms200, at: [4, 0.2], heading: 90}",
                6100,
                tick -> tick < 5 ? List.of() : List.of(walker(1 + 0.1 * Math.min(tick, 30), 4, 0)),
                scans -> scans);
        assertThat(tracks).hasSize(1);
        assertThat(tracks.get(1).lastKey()).isGreaterThan(6095);
    }

    @Test
    void anIdentitySurvivesAShortOcclusion() {
        Body screen = new Body(2, Kind.CART, new Shape.Box(0.35, 0.1, 0), Appearance.PLAIN, 5, 2, 0, 0, 0, 0, 0);
        track(
                "{model: utm-30lx, at: [5, 0.2], heading: 90}",
                90,
                tick -> Stream.concat(Stream.of(screen), crossing(tick).stream())
                        .toList(),
                scans -> scans);
        assertThat(tracks).hasSize(1);
        assertThat(tracks.get(1)).hasSize(60);
    }

    @Test
    void tellsKindsApart() {
        IntFunction<List<Body>> scene = tick -> tick < 5
                ? List.of()
                : List.of(
                        new Body(
                                1,
                                Kind.CART,
                                new Shape.Box(0.43, 0.27, 0.1),
                                Appearance.PLAIN,
                                2 + 0.1 * tick,
                                2,
                                1,
                                0,
                                0,
                                0,
                                0),
                        walker(1.25 + 0.1 * tick, 2, 1),
                        new Body(
                                3,
                                Kind.WHEELCHAIR,
                                new Shape.Box(0.5, 0.33, 0.1),
                                Appearance.PLAIN,
                                2 + 0.1 * tick,
                                6,
                                1,
                                0,
                                0,
                                0,
                                0));
        track(
                "{model: utm-30lx, at: [5, 0.2], heading: 90}, {model: utm-30lx, at: [5, 7.8], heading: 270}",
                60,
                scene,
                scans -> scans);
        assertThat(tracks.values().stream()
                        .map(life -> life.lastEntry().getValue().kind()))
                .containsExactlyInAnyOrder(Kind.values());
    }

    @Test
    void lateScansResetNothing() {
        Tracker tracker = track("{model: utm-30lx, at: [4, 0.2], heading: 90}", 90, TrackerTest::crossing, scans -> {
            Collections.swap(scans, 30, 32);
            scans.add(60, scans.remove(40));
            return scans;
        });
        assertThat(tracker.lateScans()).isEqualTo(1);
        assertThat(tracks).hasSize(1);
        assertThat(tracks.get(1)).hasSize(60);
    }

    private static Body box(double x, double y) {
        return new Body(9, Kind.CART, new Shape.Box(0.5, 0.3, 0), Appearance.PLAIN, x, y, 0, 0, 0, 0, 0);
    }

    private static final String ONE_SCANNER = "{model: utm-30lx, at: [4, 0.2], heading: 90}";

    @Test
    void joinsLegsIntoOnePerson() {
        track("{model: utm-30lx, at: [4, 0.2], heading: 90, height: 0.25}", 120, TrackerTest::crossing, scans -> scans);
        assertThat(tracks).hasSize(1);
        assertThat(tracks.get(1)).hasSizeGreaterThan(55).allSatisfy((tick, track) -> {
            assertThat(new Point(1 + 0.1 * tick, 4).distance(track.x(), track.y()))
                    .isLessThan(0.2);
            assertThat(track.kind()).isEqualTo(Kind.PERSON);
        });
    }

    @Test
    void separatesPeopleWhoWalkShoulderToShoulder() {
        track(
                "{model: utm-30lx, at: [0.2, 4], heading: 0}, {model: utm-30lx, at: [9.8, 4], heading: 180}",
                70,
                tick -> tick < 5 ? List.of() : List.of(walker(1 + 0.1 * tick, 4, 1), walker(1 + 0.1 * tick, 4.56, 1)),
                scans -> scans);
        assertThat(tracks.values()).hasSize(2).allMatch(life -> life.size() > 60);
    }

    @Test
    void needsNoEmptyRoomToStart() {
        track(ONE_SCANNER, 60, tick -> List.of(walker(2 + 0.1 * tick, 4, 1)), scans -> scans);
        assertThat(tracks.values()).singleElement().matches(life -> life.size() > 54);
    }

    @Test
    void movedFurnitureAndItsOldPlaceAreNobody() {
        track(ONE_SCANNER, 600, tick -> List.of(tick < 100 ? box(2, 3) : box(6, 5)), scans -> scans);
        assertThat(tracks).isEmpty();
    }

    @Test
    void aWheelchairThatComesInByAWallAndSoonStopsIsNoFurniture() {
        track(
                ONE_SCANNER,
                200,
                tick -> tick < 50 ? List.of() : List.of(box(0.55 + 0.08 * Math.min(tick - 50, 28), 3)),
                scans -> scans);
        assertThat(tracks.values()).singleElement().matches(life -> life.size() > 140);
    }

    @Test
    void somebodyWhoStandsHiddenKeepsTheirIdentity() {
        IntFunction<List<Body>> scene = tick -> tick < 5
                ? List.of()
                : List.of(
                        walker(1 + 0.1 * Math.min(tick, 30), 5, tick < 30 ? 1 : 0),
                        walker(0.5 + 0.05 * (Math.min(tick, 70) + Math.max(0, tick - 270)), 2, 0));
        track(ONE_SCANNER, 330, scene, scans -> scans);
        assertThat(tracks.values()).hasSize(2).allMatch(life -> life.size() > 320);
    }

    private static Scan changed(Scan scan, int from, IntToDoubleFunction range) {
        float[] ranges = new float[scan.ranges().length - from];
        IntStream.range(0, ranges.length).forEach(beam -> ranges[beam] = (float) range.applyAsDouble(beam + from));
        return new Scan(0, scan.time(), 0, scan.angle(from), scan.step(), scan.minRange(), scan.maxRange(), ranges);
    }

    private void assertOneWalkerWhen(UnaryOperator<Scan> quirk) {
        track(
                ONE_SCANNER,
                120,
                TrackerTest::crossing,
                scans -> scans.stream().map(quirk).toList());
        assertThat(tracks).hasSize(1);
        assertThat(tracks.get(1))
                .hasSizeGreaterThan(57)
                .allSatisfy((tick, track) -> assertThat(new Point(1 + 0.1 * tick, 4).distance(track.x(), track.y()))
                        .isLessThan(0.2));
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.007f, Float.NaN, Float.POSITIVE_INFINITY})
    void peopleShowAgainstOpenSpaceHoweverItIsWritten(float code) {
        assertOneWalkerWhen(scan -> changed(scan, 0, beam -> scan.ranges()[beam] > 6.2 ? code : scan.ranges()[beam]));
    }

    @Test
    void theBackgroundIsKeptByAngleWhenTheBeamCountChanges() {
        assertOneWalkerWhen(scan ->
                changed(scan, (int) (Ticks.nearest(scan.time()) % 7) * 3, beam -> scan.ranges()[beam]));
    }

    @Test
    void aNegativeAngleStepGivesTheSameRoom() {
        assertOneWalkerWhen(scan -> {
            int last = scan.ranges().length - 1;
            float[] reversed =
                    changed(scan, 0, beam -> scan.ranges()[last - beam]).ranges();
            return new Scan(
                    0, scan.time(), 0, scan.angle(last), -scan.step(), scan.minRange(), scan.maxRange(), reversed);
        });
    }

    @Test
    void flickerAtEdgesIsNobody() {
        track(
                "{model: tim571, at: [4, 0.2], heading: 90}, {model: lms111, at: [9, 7], heading: 200}",
                900,
                tick -> List.of(box(2, 3), box(6, 5), box(9.4, 1)),
                scans -> scans);
        assertThat(tracks).isEmpty();
    }

    @Test
    void aPauseOfYearsInTheScansIsSkipped() {
        Scenario hall = Scenario.load(Path.of("experiments/crowds/hall-half.yaml"), "duration=20");
        NavigableSet<Long> ticks = new TreeSet<>();
        Tracker tracker =
                new Tracker(hall.rig(), hall.site(), frame -> ticks.add(frame.tick()), new Tracker.Witness() {});
        Simulation simulation = new Simulation(hall, 1);
        simulation.listen(new Simulation.Listener() {
            @Override
            public void scan(Scan scan) {
                tracker.accept(scan.from(scan.scanner(), scan.time() + (scan.time() < 10 ? 0 : 1e9)));
            }
        });
        simulation.run(time -> true);
        tracker.finish();
        assertThat(ticks).contains(80L, 10_000_000_150L).allMatch(tick -> tick < 5000 || tick > 10_000_000_000L);
    }
}
