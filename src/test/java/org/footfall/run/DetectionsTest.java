package org.footfall.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.footfall.analysis.scoring.TrackEvaluation;
import org.footfall.evaluation.Metrics;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.footfall.report.Report;
import org.footfall.track.Kind;
import org.footfall.track.PairFile;
import org.footfall.track.Samples;
import org.footfall.track.Scale;
import org.footfall.track.TrackTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Six people go round circles of their own, and two of them side by side. */
class DetectionsTest {
    private static final int PEOPLE = 6;

    @TempDir
    Path folder;

    private static double[] place(int person, double time) {
        double radius = person == 0 ? 4.7 : 4;
        double angle = 0.3 * time * (person < 2 || person % 2 == 0 ? 1 : -1) + Math.max(1, person);
        return new double[] {7 * Math.max(1, person) + radius * Math.cos(angle), radius * Math.sin(angle)};
    }

    private static List<String> rows(double start, double rate, double noise, double missed, int clutter) {
        Random random = new Random(1);
        List<String> rows = new ArrayList<>();
        for (int frame = 0; frame <= 40 * rate; frame++) {
            double time = frame / rate;
            for (int k = 0; k < PEOPLE + clutter; k++) {
                double[] at =
                        k < PEOPLE ? place(k, time) : new double[] {random.nextDouble(42), random.nextDouble(-6, 6)};
                if (random.nextDouble() >= missed) {
                    rows.add(Text.format(
                            "%.3f,%.3f,%.3f,%.1f",
                            start + time,
                            at[0] + noise * random.nextGaussian(),
                            at[1] + noise * random.nextGaussian(),
                            k < PEOPLE ? 0.9 : 0.5));
                }
            }
        }
        return rows;
    }

    private RunFolder track(String name, String header, List<String> rows) throws IOException {
        Path file = Files.writeString(folder.resolve(name + ".csv"), header + "\n" + String.join("\n", rows));
        return Footfall.trackDetections(file, Scale.UNSTATED, null, RunOptions.into(folder.resolve(name)));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 10, 0.05, 0, 0",
        "0, 10, 0.05, 0.2, 3",
        "1700000000, 30, 0.1, 0.1, 1",
        "0, 2.5, 0.05, 0, 0",
        "-20, 7.5, 0.15, 0, 0"
    })
    void findsEverybodyAndThePair(double start, double rate, double noise, double missed, int clutter)
            throws IOException {
        RunFolder run = track("run", "time,x,y,confidence", rows(start, rate, noise, missed, clutter));
        Samples truth = new Samples();
        for (int tick = 0; tick <= 400; tick++) {
            for (int person = 0; person < PEOPLE; person++) {
                double[] at = place(person, tick / 10.0);
                truth.add(start + tick / 10.0, person + 1, at[0], at[1], Kind.PERSON);
            }
        }
        Metrics.TrackingScores finished =
                new TrackEvaluation(truth.table(), TrackTable.read(run.path().resolve("tracks.csv"))).scores(null);
        Metrics.TrackingScores causal = new TrackEvaluation(
                        truth.table(), TrackTable.read(run.path().resolve("causal/tracks.csv")))
                .scores(null);
        assertThat(finished.mota()).isGreaterThan(0.97);
        assertThat(finished.idf1()).isGreaterThan(0.97);
        assertThat(causal.mota()).isGreaterThan(0.9);
        assertThat(PairFile.readCoherent(run.path().resolve(PairFile.FILE))).hasSize(1);
        Report.write(run);
        assertThat(run.path().resolve(Report.FILE)).content().contains("Detections from a file");
    }

    @Test
    void theOrderOfRowsAndTheWayOfSavingChangeNothing() throws IOException {
        List<String> rows = rows(0, 10, 0.05, 0.1, 1);
        Path clean = track("clean", "time,x,y,confidence", rows).path();
        Collections.shuffle(rows, new Random(1));
        rows.replaceAll(row -> row.replace(',', ';') + "\r");
        Path saved = track("saved", "\ufeffMy detector\r\nTime;X;Y;Confidence\r", rows)
                .path();
        assertThat(saved.resolve("tracks.csv")).hasSameTextualContentAs(clean.resolve("tracks.csv"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "| no detections",
                "0,1,1,1 0,2,2,1 | one time",
                "1,1,1,1 2,1.1,1,1 3,1.2,1,1 | --frame-rate",
                "0,1000,1000,1 0.1,1100,1000,1 0.2,1200,1000,1 | --unit",
                "0,1,1,1 0.1,1,1,90 | :3"
            })
    void whatCannotBeTrackedIsRefusedBeforeAnythingIsWritten(String rows, String cause) {
        assertThatThrownBy(
                        () -> track("bad", "time,x,y,confidence", rows == null ? List.of() : List.of(rows.split(" "))))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("bad.csv", cause);
        assertThat(folder.resolve("bad")).doesNotExist();
    }

    @Test
    void rawScanPointsAreRefused() {
        assertThatThrownBy(() -> track("bad", "time,x,y", Collections.nCopies(100, "0,1,1")))
                .hasMessageContaining("one person");
    }
}
