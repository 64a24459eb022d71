package org.footfall.perception.tracker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.footfall.analysis.scoring.TrackEvaluation;
import org.footfall.evaluation.Metrics;
import org.footfall.scenario.Scenario;
import org.footfall.simulation.crowd.Crowd;
import org.footfall.simulation.laser.SimulatedScanner;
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
    private static Body reshaped(Body body, boolean round) {
        Shape shape = body.shape() instanceof Shape.Box box
                ? round
                        ? new Shape.Ellipse(box.halfLength(), box.halfWidth())
                        : new Shape.Box(0.97 * box.halfLength(), 0.97 * box.halfWidth(), 0)
                : round ? new Shape.Ellipse(0.15, 0.25) : new Shape.Ellipse(0.19, 0.19);
        return new Body(
                body.id(),
                body.kind(),
                shape,
                Appearance.PLAIN,
                body.x(),
                body.y(),
                body.vx(),
                body.vy(),
                body.heading(),
                body.turnRate(),
                0);
    }

    private static void add(Samples samples, long tick, Track track) {
        samples.add(Ticks.seconds(tick), track.id(), track.x(), track.y(), track.kind());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void holdsAHalfFullHallOfOtherShapes(boolean round) {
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
        Crowd crowd = new Crowd(scenario, 1, pair -> {});
        for (long tick = 0; tick < 500; tick++) {
            crowd.step();
            List<Body> bodies =
                    crowd.bodies().stream().map(body -> reshaped(body, round)).toList();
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
