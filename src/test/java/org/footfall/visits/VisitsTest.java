package org.footfall.visits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.footfall.laser.Coverage;
import org.footfall.run.Footfall;
import org.footfall.run.RunFolder;
import org.footfall.run.RunOptions;
import org.footfall.scenario.Scenario;
import org.footfall.site.Site;
import org.footfall.track.InterestTable;
import org.footfall.track.TrackTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisitsTest {
    private static final String ROOM = """
        floor: {outline: [[0, 0], [20, 0], [20, 10], [0, 10]]}
        doors: [{id: west, line: [[0, 4], [0, 6]]}, {id: east, line: [[20, 4], [20, 6]]}]
        exhibits: [{id: a, at: [5, 7]}, {id: b, at: [15, 7]}]
        """;

    @TempDir
    Path folder;

    private final StringBuilder tracks = new StringBuilder("time,id,x,y\n");
    private final StringBuilder interest = new StringBuilder("time,id,target,primitive\n");

    /** Walks from door to door at 1 m/s along y = 5.5, and stands for some seconds before each exhibit. */
    private void walk(IntUnaryOperator idAtTick, int start, int atA, int atB) {
        int tick = 10 * start;
        for (int step = 0; step < 200; step++) {
            int stay = step == 50 ? atA : step == 150 ? atB : 0;
            for (int k = 0; k <= 10 * stay; k++, tick++) {
                int id = idAtTick.applyAsInt(tick);
                if (id > 0) {
                    tracks.append(tick / 10.0 + "," + id + "," + step / 10.0 + ",5.5\n");
                    interest.append(tick / 10.0 + "," + id + ","
                            + (k == 0 ? "east,approach" : (step == 50 ? "a" : "b") + ",proximity") + "\n");
                }
            }
        }
    }

    private VisitFigures census() throws IOException {
        // A last walker keeps the run going, and is cut off by its end.
        walk(tick -> tick < 9010 ? 99 : 0, 900, 0, 0);
        TrackTable table = TrackTable.read(Files.writeString(folder.resolve("tracks.csv"), tracks));
        return Census.take(
                Scenario.parse(ROOM).site(),
                table,
                new InterestTable(Files.writeString(folder.resolve("interest.csv"), interest), table));
    }

    @Test
    void fourVisitsGiveTheFiguresWorkedOutByHand() throws IOException {
        walk(tick -> 1, 0, 10, 30);
        walk(tick -> 2, 100, 20, 0);
        walk(tick -> 3, 200, 30, 2);
        walk(tick -> 4, 300, 0, 0);
        VisitFigures figures = census();
        assertThat(figures.exhibits().get("a"))
                .isEqualTo(new VisitFigures.OfExhibit(4, 3, 0.75, 20.0, 0.0, 1, 0, 0.75));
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
    void aTrackThatBreaksAtAnExhibitIsStillOneVisit() throws IOException {
        walk(tick -> tick < 200 ? 7 : tick < 220 ? 0 : 3, 0, 40, 10);
        VisitFigures figures = census();
        assertThat(figures.wholeVisits()).isEqualTo(1);
        assertThat(figures.visitLength()).isCloseTo(70, within(1e-9));
        assertThat(figures.exhibits().get("a").stopped()).isEqualTo(1);
        assertThat(figures.exhibits().get("a").holdingTime()).isCloseTo(38, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"4, 0", "5, 200"})
    void fiveTogetherAreACrowd(int together, double seconds) throws IOException {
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
    void realAndSimulatedTracksAreMeasuredAlikeAndNamesStayText() throws IOException {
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
