package org.footfall.tracking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.footfall.io.Yaml;
import org.footfall.laser.SimulatedScanner;
import org.footfall.math.Point;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.footfall.site.SiteReader;
import org.footfall.track.Frame;
import org.footfall.track.Kind;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;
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
        return new Body(1, Kind.PERSON, new Shape.Ellipse(0.15, 0.24), x, y, vx, 0, 0, 0);
    }

    private Tracker track(
            String scanners, int ticks, IntFunction<List<Body>> scene, UnaryOperator<List<Scan>> delivery) {
        Rig rig = Rig.read(Yaml.parse("rig", "scanners: [" + scanners + "]"));
        List<SimulatedScanner> lasers = IntStream.range(0, rig.scanners().size())
                .mapToObj(i -> new SimulatedScanner(rig, i, ROOM.walls(), i))
                .toList();
        List<Scan> scans = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            for (SimulatedScanner laser : lasers) {
                scans.add(laser.scan(tick / 10.0, scene.apply(tick), tick / 10.0, new BitSet()));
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
        Tracker tracker = new Tracker(rig, null, sink, (tick, seen, x, y, count) -> {});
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
                    .isLessThan(0.13);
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
    void aVisitorWhoStandsIsNotAbsorbed() {
        track(
                "{model: lms200, at: [4, 0.2], heading: 90}",
                1500,
                tick -> tick < 5 ? List.of() : List.of(walker(1 + 0.1 * Math.min(tick, 30), 4, 0)),
                scans -> scans);
        assertThat(tracks).hasSize(1);
        assertThat(tracks.get(1).lastKey()).isEqualTo(1499);
    }

    @Test
    void anIdentitySurvivesAShortOcclusion() {
        Body screen = new Body(2, Kind.CART, new Shape.Box(0.35, 0.1, 0), 5, 2, 0, 0, 0, 0);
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
                        new Body(1, Kind.CART, new Shape.Box(0.43, 0.27, 0.1), 2 + 0.1 * tick, 2, 1, 0, 0, 0),
                        walker(1.25 + 0.1 * tick, 2, 1),
                        new Body(3, Kind.WHEELCHAIR, new Shape.Box(0.5, 0.33, 0.1), 2 + 0.1 * tick, 6, 1, 0, 0, 0));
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
}
