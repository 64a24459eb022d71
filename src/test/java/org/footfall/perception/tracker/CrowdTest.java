package org.footfall.perception.tracker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.footfall.analysis.scoring.TrackEvaluation;
import org.footfall.evaluation.Metrics;
import org.footfall.scenario.Scenario;
import org.footfall.simulation.laser.SimulatedScanner;
import org.footfall.track.Kind;
import org.footfall.track.Samples;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.footfall.truth.Appearance;
import org.footfall.truth.Body;
import org.footfall.truth.Shape;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrowdTest {
    /** Plain bodies that are shaped unlike the simulator's, so that nothing can rest on its shapes. */
    private static Body reshaped(String[] row, boolean round) {
        Kind kind = Kind.valueOf(row[2]);
        double[] values = Arrays.stream(row, 3, row.length)
                .mapToDouble(Double::parseDouble)
                .toArray();
        Shape shape = kind != Kind.PERSON
                ? round ? new Shape.Ellipse(values[0], values[1]) : new Shape.Box(0.97 * values[0], 0.97 * values[1], 0)
                : round ? new Shape.Ellipse(0.15, 0.25) : new Shape.Ellipse(0.19, 0.19);
        return new Body(
                Integer.parseInt(row[1]),
                kind,
                shape,
                Appearance.PLAIN,
                values[2],
                values[3],
                values[4],
                values[5],
                values[6],
                values[7],
                0);
    }

    /** By tick, 50 s of simulated paths in the hall. They are stored, so that only a change to the tracker moves its scores. */
    private static Map<Long, List<String[]>> paths() throws IOException {
        try (InputStream file = new GZIPInputStream(CrowdTest.class.getResourceAsStream("/tracker/hall-half.csv.gz"))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .map(line -> line.split(",", -1))
                    .collect(Collectors.groupingBy(row -> Long.parseLong(row[0])));
        }
    }

    private static void add(Samples samples, long tick, Track track) {
        samples.add(Ticks.seconds(tick), track.id(), track.x(), track.y(), track.kind());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void holdsAHalfFullHallOfOtherShapes(boolean round) throws IOException {
        Scenario scenario = Scenario.load(Path.of("experiments/crowds/hall-half.yaml"));
        List<SimulatedScanner> lasers = IntStream.range(0, 4)
                .mapToObj(index -> new SimulatedScanner(scenario.rig(), index, scenario.site(), index))
                .toList();
        Samples truth = new Samples();
        Samples found = new Samples();
        Tracker tracker = new Tracker(
                scenario.rig(),
                scenario.site(),
                frame -> frame.tracks().forEach(track -> add(found, frame.tick(), track)),
                new Tracker.Witness() {});
        Map<Long, List<String[]>> paths = paths();
        for (long tick = 0; tick < 500; tick++) {

            List<Body> bodies = paths.getOrDefault(tick, List.of()).stream()
                    .map(row -> reshaped(row, round))
                    .toList();
            for (Body body : bodies) {
                add(truth, tick, body.track());
            }
            for (SimulatedScanner laser : lasers) {
                laser.scan(Ticks.seconds(tick), bodies, Ticks.seconds(tick), new BitSet())
                        .ifPresent(tracker::accept);
            }
        }
        tracker.finish();
        Metrics.TrackingScores scores = new TrackEvaluation(truth.table(), found.table()).scores(null);
        assertThat(scores.mota()).isGreaterThan(0.96);
        assertThat(scores.idf1()).isGreaterThan(0.94);
        assertThat(scores.trackKindAccuracy()).isGreaterThan(0.92);
    }
}
