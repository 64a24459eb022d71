package org.footfall;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.footfall.analysis.scoring.TrackEvaluation;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Text;
import org.footfall.perception.coherence.GroupFinder;
import org.footfall.perception.coherence.Weights;
import org.footfall.perception.interest.InterestFilter;
import org.footfall.track.Covariance;
import org.footfall.track.Frame;
import org.footfall.track.Kind;
import org.footfall.track.Snapshot;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;
import org.junit.jupiter.api.Test;

/**
 * Ten bodies at a time stand in a ring, all within 1 m of each other, and one is replaced at each tick. A body and a
 * track come that near in some 300,000 different ways, which would not fit in the heap.
 */
public class ManyTracksTest {
    private static final int BODIES = 10_000;
    private static final int AT_ONCE = 10;

    @Test
    void theFindersAndTheScoresHoldLittleOfThoseWhoHaveLeft() throws IOException, InterruptedException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx16m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        ManyTracksTest.class.getName())
                .redirectErrorStream(true)
                .start();
        // Each track is broken in half, so that IDF1 is 1/2 and HOTA is its root.
        assertThat(new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .endsWith("100000 outlooks, MOTA 0.900000000, IDF1 0.500000000, HOTA 0.707106781");
        assertThat(child.waitFor()).isZero();
    }

    public static void main(String[] args) {
        AtomicInteger outlooks = new AtomicInteger();
        List<TrackSink> finders = List.of(
                new InterestFilter(null, true, false, outlook -> outlooks.incrementAndGet()),
                new GroupFinder(Weights.SHIPPED, pair -> {}));
        try (TrackEvaluation evaluation = new TrackEvaluation(Ticks.SECONDS, true, true, true)) {
            for (int tick = 0; tick < BODIES + AT_ONCE - 1; tick++) {
                int now = tick;
                Frame halves = frame(tick, 0.45, body -> 2 * body + (now - body) / (AT_ONCE / 2));
                evaluation.truth(Snapshot.of(frame(tick, 0.45, body -> body), id -> true));
                evaluation.tracks(Snapshot.of(halves, id -> true));
                for (TrackSink finder : finders) {
                    finder.frame(frame(tick, 3, body -> body));
                    if (tick >= AT_ONCE - 1) {
                        finder.ended(tick - AT_ONCE + 1);
                    }
                }
            }
            finders.forEach(TrackSink::finish);
            evaluation.finish();
            Metrics.TrackingScores scores = evaluation.scores(null);
            System.out.print(Text.format(
                    "%d outlooks, MOTA %.9f, IDF1 %.9f, HOTA %.9f",
                    outlooks.get(), scores.mota(), scores.idf1(), scores.hota()));
        }
    }

    private static Frame frame(int tick, double radius, IntUnaryOperator idOfBody) {
        return new Frame(
                tick,
                IntStream.range(Math.max(0, tick - AT_ONCE + 1), Math.min(BODIES, tick + 1))
                        .mapToObj(body -> new Track(
                                idOfBody.applyAsInt(body),
                                radius * Math.cos(2 * Math.PI * body / AT_ONCE),
                                radius * Math.sin(2 * Math.PI * body / AT_ONCE),
                                0,
                                0,
                                Kind.PERSON,
                                Covariance.ASSUMED))
                        .toList());
    }
}
