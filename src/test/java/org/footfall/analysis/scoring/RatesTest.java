package org.footfall.analysis.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Text;
import org.footfall.run.Footfall;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Two people walk at 1 m/s for a minute, along y = 1 and y = 2. A track with any other id is a ghost. */
class RatesTest {
    private static final int SECONDS = 60;

    @TempDir
    Path folder;

    private static String rows(int id, double rate, IntToDoubleFunction lateness, IntPredicate putOut) {
        return IntStream.range(0, (int) (SECONDS * rate))
                .filter(putOut)
                .mapToDouble(frame -> (frame + lateness.applyAsDouble(frame)) / rate)
                .mapToObj(time -> Text.format("%.4f,%d,%.4f,%d%n", time, id, time, id))
                .collect(Collectors.joining());
    }

    private static String rows(int id, double rate, IntPredicate putOut) {
        return rows(id, rate, frame -> 0, putOut);
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }

    private Metrics score(double truthRate, String found) throws IOException {
        write(
                "true/tracks.csv",
                "time,id,x,y\n" + rows(1, truthRate, frame -> true) + rows(2, truthRate, frame -> true));
        write("found/tracks.csv", "time,id,x,y\n" + found);
        return Footfall.score(folder.resolve("found"), folder.resolve("true"));
    }

    private double mota(String found) throws IOException {
        return score(10, found).tracking().mota();
    }

    @ParameterizedTest
    @CsvSource({"50, 7", "50, 5", "20, 2", "40, 4", "25, 3", "15, 2", "10, 2", "5, 3", "2.5, 2"})
    void aFlickeringTrackIsMissedAsOftenAsItIsAbsent(double rate, int oneIn) throws IOException {
        assertThat(mota(rows(1, rate, frame -> true) + rows(2, rate, frame -> frame % oneIn == 0)))
                .isCloseTo((1 + 1.0 / oneIn) / 2, within(0.002));
    }

    @ParameterizedTest
    @CsvSource({"50, 7", "50, 5", "20, 2", "10, 3", "2.5, 2"})
    void aGhostCountsOnceForEachOfItsRows(double rate, int oneIn) throws IOException {
        String ghost = rows(9, rate, frame -> frame % oneIn == 1);
        Metrics.TrackingScores scores = score(10, rows(1, rate, frame -> true) + rows(2, rate, frame -> true) + ghost)
                .tracking();
        assertThat(scores.falsePositives()).isEqualTo(ghost.lines().count());
        assertThat(scores.falseNegatives()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "50, 10, 0",
        "2.5, 10, 0",
        "10, 10, 0.5",
        "7, 10, 0.3",
        "30, 25, 0",
        "10, 2.5, 0",
        "10, 50, 0",
        "1, 10, 0"
    })
    void aFaultlessTrackerIsFaultlessAtAnyRate(double rate, double truthRate, double late) throws IOException {
        Metrics.TrackingScores scores = score(
                        truthRate,
                        rows(1, rate, frame -> late, frame -> true) + rows(2, rate, frame -> late, frame -> true))
                .tracking();
        assertThat(scores.mota()).isEqualTo(1);
        assertThat(scores.rmse()).isLessThan(0.002);
        assertThat((double) scores.truePositives()).isCloseTo(2 * SECONDS * rate, within(2 * rate / truthRate + 2));
    }

    @ParameterizedTest
    @CsvSource({"10, 0.1, 1", "10, 0.35, 2", "40, 0.2, 3", "4, 0.3, 4"})
    void jitterIsNoMiss(double rate, double jitter, long seed) throws IOException {
        double[] late = new Random(seed).doubles(10_000, -jitter, jitter).toArray();
        IntToDoubleFunction lateness = frame -> late[frame];
        String first = rows(1, rate, lateness, frame -> true);
        assertThat(mota(first + rows(2, rate, lateness, frame -> true))).isGreaterThan(0.995);
        assertThat(mota(first + rows(2, rate, lateness, frame -> frame % 4 == 0)))
                .isCloseTo(0.625, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.5, 0.8})
    void tracksMayHaveTheirOwnStamps(double stagger) throws IOException {
        String first = rows(1, 10, frame -> true);
        assertThat(mota(first + rows(2, 10, frame -> stagger, frame -> true))).isGreaterThan(0.998);
        assertThat(mota(first + rows(2, 10, frame -> stagger, frame -> frame % 3 == 0)))
                .isCloseTo(2 / 3.0, within(0.002));
    }

    @ParameterizedTest
    @CsvSource({"50, 0.2", "50, 0.7", "10, 0.3", "5, 0.5"})
    void framesWithNothingInThemAreMisses(double rate, double share) throws IOException {
        double[] luck = new Random(5).doubles(10_000).toArray();
        IntPredicate putOut = frame -> luck[frame] < share && frame > 5 * rate && frame < 50 * rate;
        String found = rows(1, rate, putOut) + rows(2, rate, putOut);
        assertThat(mota(found)).isCloseTo(found.lines().count() / (2 * SECONDS * rate), within(0.002));
    }

    @Test
    void framesAtUnevenStepsAreNoFlicker() throws IOException {
        IntToDoubleFunction lateness = frame -> frame % 2 == 0 ? 0 : -0.4;
        assertThat(mota(rows(1, 20, lateness, frame -> true) + rows(2, 20, lateness, frame -> true)))
                .isEqualTo(1);
    }

    @Test
    void anotherRateIsNamed() throws IOException {
        assertThat(score(10, rows(1, 2.5, frame -> true)).notices())
                .singleElement()
                .asString()
                .contains("2.5 frames a second");
        assertThat(score(25, rows(1, 10, frame -> true)).notices()).isNull();
    }

    @Test
    void aTrackerThatPutOutNothingMissedEverybody() throws IOException {
        assertThat(score(10, "").tracking().falseNegatives()).isEqualTo(1200);
    }

    @Test
    void aStrayRowYearsAwayIsOneFalsePositive() throws IOException {
        Metrics.TrackingScores scores = score(
                        10, rows(1, 50, frame -> true) + rows(2, 50, frame -> true) + "1700000000,9,0,0")
                .tracking();
        assertThat(new int[] {scores.falsePositives(), scores.falseNegatives()}).containsExactly(1, 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {2.5, 50})
    void interestAndPairsAreJudgedInTheTrackersFrames(double rate) throws IOException {
        for (String side : new String[] {"true", "found"}) {
            write(side + "/pairs.csv", "a,b,relation\n1,2,tandem\n");
            write(
                    side + "/interest.csv",
                    "time,id,x,y,target\n"
                            + rows(1, side.equals("true") ? 10 : rate, frame -> true)
                                    .replaceAll("\\R", ",vase\n"));
        }
        Metrics metrics = score(10, rows(1, rate, frame -> true) + rows(2, rate, frame -> true));
        assertThat(metrics.interest().accuracy()).isEqualTo(1);
        assertThat(metrics.coherence().f1()).isEqualTo(1);
    }
}
