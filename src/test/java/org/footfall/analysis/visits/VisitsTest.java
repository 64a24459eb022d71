package org.footfall.analysis.visits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.footfall.run.Footfall;
import org.footfall.run.RunFolder;
import org.footfall.run.RunOptions;
import org.footfall.scenario.Scenario;
import org.footfall.simulation.laser.Coverage;
import org.footfall.site.Site;
import org.footfall.track.Covariance;
import org.footfall.track.Frame;
import org.footfall.track.Interest;
import org.footfall.track.Kind;
import org.footfall.track.Primitive;
import org.footfall.track.Track;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VisitsTest {
    private static final String ROOM = """
        floor: {outline: [[0, 0], [20, 0], [20, 10], [0, 10]]}
        doors: [{id: west, line: [[0, 4], [0, 6]]}, {id: east, line: [[20, 4], [20, 6]]}]
        exhibits: [{id: a, at: [5, 7]}, {id: b, at: [15, 7]}]
        """;

    @TempDir
    Path folder;

    private final NavigableMap<Long, List<Track>> tracks = new TreeMap<>();
    private final Map<Long, List<Interest>> interest = new HashMap<>();
    private final List<Stay> stays = new ArrayList<>();

    private void put(long tick, int id, double x, double y, String target, Primitive primitive) {
        double speed = primitive == Primitive.APPROACH ? 1 : 0;
        tracks.computeIfAbsent(tick, any -> new ArrayList<>())
                .add(new Track(id, x, y, speed, 0, Kind.PERSON, Covariance.ASSUMED));
        interest.computeIfAbsent(tick, any -> new ArrayList<>()).add(new Interest(tick, id, target, 1, primitive));
    }

    /** Stands some metres before exhibit a, between two seconds. */
    private void stand(int id, double distance, int from, int to) {
        LongStream.range(10L * from, 10L * to)
                .forEach(tick -> put(tick, id, 5, 7 - distance, "a", Primitive.PROXIMITY));
    }

    /** Walks for 4 s from some metres before exhibit a to the west door. */
    private void leave(int id, double distance, int from) {
        IntStream.range(0, 40)
                .forEach(k -> put(10L * from + k, id, 5 - k / 8.0, 7 - distance, "west", Primitive.APPROACH));
    }

    /** Walks from door to door at 1 m/s along y = 5.5, and stands for some seconds before each exhibit. */
    private void walk(IntUnaryOperator idAtTick, int start, int atA, int atB) {
        int tick = 10 * start;
        for (int step = 0; step < 200; step++) {
            int stay = step == 50 ? atA : step == 150 ? atB : 0;
            for (int k = 0; k <= 10 * stay; k++, tick++) {
                int id = idAtTick.applyAsInt(tick);
                if (id > 0) {
                    put(
                            tick,
                            id,
                            step / 10.0,
                            5.5,
                            k == 0 ? "east" : step == 50 ? "a" : "b",
                            k == 0 ? Primitive.APPROACH : Primitive.PROXIMITY);
                }
            }
        }
    }

    private VisitFigures census() {
        // A last walker keeps the run going, and is cut off by its end.
        walk(tick -> tick < 9010 ? 99 : 0, 900, 0, 0);
        VisitCounter counter = VisitCounter.ofEstimates(Scenario.parse(ROOM).site(), stays::add);
        Map<Integer, Long> ends = new HashMap<>();
        tracks.forEach((tick, present) -> present.forEach(track -> ends.put(track.id(), tick)));
        tracks.forEach((tick, present) -> {
            counter.frame(new Frame(tick, present), interest.get(tick));
            present.stream()
                    .filter(track -> tick.equals(ends.get(track.id())))
                    .forEach(track -> counter.ended(track.id()));
        });
        return counter.finish();
    }

    @Test
    void fourVisitsGiveTheFiguresWorkedOutByHand() {
        walk(tick -> 1, 0, 10, 30);
        walk(tick -> 2, 100, 20, 0);
        walk(tick -> 3, 200, 30, 2);
        walk(tick -> 4, 300, 0, 0);
        VisitFigures figures = census();
        assertThat(figures.exhibits().get("a"))
                .isEqualTo(new VisitFigures.OfExhibit(4, 3, 0.75, 20.0, 0.0, 1, 0, 0.75, 0.6));
        assertThat(stays)
                .containsExactly(
                        new Stay(List.of(1), "a", 51, 151),
                        new Stay(List.of(1), "b", 251, 551),
                        new Stay(List.of(2), "a", 1051, 1251),
                        new Stay(List.of(3), "a", 2051, 2351));
        assertThat(figures.exhibits().get("b").attractionPower()).isEqualTo(0.25);
        assertThat(figures.wholeVisits()).isEqualTo(4);
        assertThat(figures.visitLength()).isCloseTo(20 + 92 / 4.0, within(1e-9));
        assertThat(figures.sweepRate()).isCloseTo(200 / (43 / 60.0), within(1e-9));
        assertThat(figures.exhibitsSeen()).isEqualTo(1);
        assertThat(figures.diligentShare()).isEqualTo(0.25);
        assertThat(figures.evenness()).isCloseTo(0.918, within(0.001));
        assertThat(figures.flows()).containsExactly(new VisitFigures.Flow("a", "b", 1));
    }

    @Test
    void aTrackThatBreaksAtAnExhibitIsStillOneVisit() {
        walk(tick -> tick < 200 ? 7 : tick < 220 ? 0 : 3, 0, 40, 10);
        VisitFigures figures = census();
        assertThat(figures.wholeVisits()).isEqualTo(1);
        assertThat(figures.visitLength()).isCloseTo(70, within(1e-9));
        assertThat(figures.exhibits().get("a").stopped()).isEqualTo(1);
        assertThat(figures.exhibits().get("a").holdingTime()).isCloseTo(40, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 4})
    void anOutageIsNoViewingTime(int idAfterIt) {
        walk(tick -> tick < 200 ? 7 : tick < 350 ? 0 : idAfterIt, 0, 40, 0);
        VisitFigures.OfExhibit exhibit = census().exhibits().get("a");
        List<Integer> tracksOfIt = IntStream.of(7, idAfterIt).distinct().boxed().toList();
        assertThat(stays).containsExactly(new Stay(tracksOfIt, "a", 51, 200), new Stay(tracksOfIt, "a", 350, 451));
        assertThat(exhibit.stopped()).isEqualTo(1);
        assertThat(exhibit.holdingTime()).isCloseTo(25, within(1e-9));
    }

    @Test
    void thoseBehindTheViewerWaitUntilTheyStepUpOrGiveUp() {
        stand(1, 1, 0, 30);
        leave(1, 1, 30);
        stand(2, 3, 5, 20);
        stand(2, 2, 20, 31);
        stand(2, 1, 31, 50);
        leave(2, 1, 50);
        stand(3, 3, 10, 25);
        leave(3, 3, 25);
        VisitFigures.OfExhibit exhibit = census().exhibits().get("a");
        assertThat(stays).containsExactly(new Stay(List.of(1), "a", 0, 300), new Stay(List.of(2), "a", 310, 500));
        assertThat(exhibit.peakViewers()).isEqualTo(1);
        assertThat(exhibit.turnedAway()).isEqualTo(1);
    }

    @Test
    void whoStepsBackAfterTheirTurnIsNoLongerAViewer() {
        stand(1, 1, 0, 30);
        IntStream.range(300, 320).forEach(tick -> put(tick, 1, 5, 5.5, "a", Primitive.APPROACH));
        stand(1, 2.2, 32, 60);
        stand(2, 1, 32, 60);
        assertThat(census().exhibits().get("a").peakViewers()).isEqualTo(1);
        assertThat(stays).containsExactly(new Stay(List.of(1), "a", 0, 300), new Stay(List.of(2), "a", 320, 600));
    }

    @Test
    void whoIsPushedUpToTheOnePlaceOfAQueueIsNoViewer() {
        stand(1, 1, 0, 200);
        stand(2, 3, 0, 150);
        stand(2, 1.5, 150, 160);
        leave(2, 1.5, 160);
        assertThat(census().exhibits().get("a").turnedAway()).isEqualTo(1);
        assertThat(stays).containsExactly(new Stay(List.of(1), "a", 0, 2000));
    }

    @ParameterizedTest
    @CsvSource({"WHEELCHAIR, 2, 0", "PERSON, 1, 1"})
    void whoStandsBehindAWheelchairViewsWithIt(Kind ahead, int stopped, int turnedAway) {
        stand(1, 1.2, 0, 30);
        tracks.values().forEach(bodies -> bodies.set(0, new Track(1, 5, 5.8, 0, 0, ahead, Covariance.ASSUMED)));
        stand(2, 2.3, 0, 30);
        leave(2, 2.3, 30);
        VisitFigures.OfExhibit exhibit = census().exhibits().get("a");
        assertThat(exhibit.stopped()).isEqualTo(stopped);
        assertThat(exhibit.turnedAway()).isEqualTo(turnedAway);
    }

    /** Some people, from id 11 on, view exhibit a between two seconds. */
    private void audience(int size, int from, int to) {
        IntStream.range(0, size).forEach(k -> stand(11 + k, 1 + 0.05 * k, from, to));
    }

    @ParameterizedTest
    @CsvSource({"12, 20, 12, 1", "12, 200, 13, 0", "3, 20, 4, 0"})
    void onlyInALargeAudienceIsAShortHaltNoStay(int size, int seconds, int stopped, int turnedAway) {
        audience(size, 0, 400);
        walk(tick -> 1, 10, seconds, 0);
        VisitFigures.OfExhibit exhibit = census().exhibits().get("a");
        assertThat(exhibit.stopped()).isEqualTo(stopped);
        assertThat(exhibit.turnedAway()).isEqualTo(turnedAway);
    }

    @Test
    void whoIsLostAndFoundInAnAudienceViewedMeanwhile() {
        audience(3, 0, 400);
        walk(tick -> tick <= 140 ? 4 : 0, 10, 0, 0);
        leave(5, 1.5, 300);
        assertThat(census().exhibits().get("a").passed()).isEqualTo(4);
        // The last metre takes a second.
        assertThat(stays).contains(new Stay(List.of(4, 5), "a", 151, 3000)).hasSize(4);
    }

    @Test
    void whoComesOutOfAnAudienceAndWasNeverLostCameInWithTheLastWhoWereSeenTo() {
        audience(3, 0, 400);
        walk(tick -> 4, 50, 0, 0);
        leave(5, 1.5, 300);
        census();
        assertThat(stays).contains(new Stay(List.of(5), "a", 500, 3000)).hasSize(4);
    }

    @Test
    void anOutageIsNoViewingTimeInAnAudienceEither() {
        audience(3, 0, 100);
        IntStream.range(0, 3).forEach(k -> stand(21 + k, 1 + 0.05 * k, 130, 200));
        VisitFigures.OfExhibit exhibit = census().exhibits().get("a");
        assertThat(exhibit.stopped()).isEqualTo(3);
        assertThat(exhibit.holdingTime()).isCloseTo(170, within(1e-9));
    }

    @Test
    void aMomentaryTrackInMidRoomIsNoVisitor() {
        walk(tick -> 1, 0, 10, 0);
        stand(2, 3, 100, 102);
        assertThat(census().exhibits().get("a").attractionPower()).isEqualTo(1);
    }

    @Test
    void staysAreHandedOnWhileTheFramesStillCome() {
        VisitCounter counter = VisitCounter.ofTruth(Scenario.parse(ROOM).site(), stays::add);
        for (int id = 0; id < 1000; id++) {
            long tick = 100L * id;
            put(tick, id, 1, 5, "a", Primitive.PROXIMITY);
            counter.frame(new Frame(tick, tracks.get(tick)), interest.get(tick));
            counter.ended(id);
            // One comes every 10 s, and none is held for 15 minutes.
            assertThat(stays).hasSizeGreaterThan(id - 90);
        }
    }

    @ParameterizedTest
    @CsvSource({"4, 0", "5, 200"})
    void fiveTogetherAreACrowd(int together, double seconds) {
        IntStream.rangeClosed(1, together).forEach(id -> walk(tick -> id, 0, 20, 0));
        assertThat(census().crowdedSeconds()).isCloseTo(seconds, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"0.6, false", "1.4, true"})
    void aNarrowGapShutsAWheelchairOut(double gap, boolean reaches) {
        Site site = Scenario.parse(
                        ROOM,
                        "doors=[{id: west, line: [[0, 4], [0, 6]]}]",
                        "floor.obstacles=[{line: [[10, 0], [10, 7]]}, {line: [[10, " + (7 + gap) + "], [10, 10]]}]")
                .site();
        assertThat(Wheelchair.survey(site))
                .containsEntry("a", new Wheelchair.Access(true, true))
                .containsEntry("b", new Wheelchair.Access(reaches, true));
    }

    @Test
    void aWallAcrossTheRoomHalvesTheCoverage() {
        Scenario room = Scenario.parse(
                ROOM,
                "exhibits=[]",
                "doors=[]",
                "floor.obstacles=[{line: [[10, 0], [10, 10]]}]",
                "rig={scanners: [{model: utm-30lx, at: [0.01, 0.01], heading: 45}]}");
        assertThat(Coverage.of(room.site(), room.rig(), List.of(List.of())).seen())
                .isCloseTo(0.5, within(0.01));
    }

    @Test
    void realAndSimulatedTracksAreMeasuredAlikeAndNamesStayText() {
        Scenario room = Scenario.parse(
                ROOM,
                "duration=200",
                "exhibits.a.id==1+1",
                "arrivals=[{from: west, to: [east], per_minute: 6}]",
                "rig={scanners: [{model: tim571, at: [0.2, 9.8], heading: 315}, {model: tim571, at: [19.8, 9.8], heading: 225}, {model: tim571, at: [10, 0.2], heading: 90}]}");
        RunFolder run = Footfall.simulate(room, 1, RunOptions.into(folder.resolve("run")));
        Visits visits = run.visits().orElseThrow();
        assertThat(visits.error().attractionPower()).isLessThan(0.1);
        assertThat(visits.error().holdingTime()).isLessThan(0.15);
        assertThat(run.path().resolve(Visits.EXHIBITS)).content().contains("\n'=1+1,truth,", "\n'=1+1,measured,");
        Visits again = Footfall.analyze(
                        run.path().resolve("tracks.csv"), null, room, RunOptions.into(folder.resolve("again")))
                .visits()
                .orElseThrow();
        assertThat(again.truth()).isNull();
        assertThat(again.measured().visitLength()).isEqualTo(visits.measured().visitLength());
    }
}
