package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.footfall.track.Detection;
import org.footfall.track.Ticks;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Track updates from shuffled detections at 10 Hz with 5 cm of noise. Targets cross 30 by 20 m at 1.3 m/s, and rebound at its edge. */
@State(Scope.Thread)
public class DetectionBenchmark {
    private static final int FRAMES = 600;

    @Param({"50", "200"})
    public int targets;

    private final List<List<Detection>> frames = new ArrayList<>();

    @Setup
    public void detect() {
        Random random = new Random(1);
        for (int frame = 0; frame < FRAMES; frame++) {
            frames.add(new ArrayList<>());
        }
        for (int target = 0; target < targets; target++) {
            double x = random.nextDouble(30);
            double y = random.nextDouble(20);
            double heading = random.nextDouble(2 * Math.PI);
            for (int frame = 0; frame < FRAMES; frame++) {
                double way = 1.3 * Ticks.seconds(frame);
                frames.get(frame)
                        .add(new Detection(
                                Ticks.seconds(frame),
                                Math.abs(Math.IEEEremainder(x + way * Math.cos(heading), 60))
                                        + 0.05 * random.nextGaussian(),
                                Math.abs(Math.IEEEremainder(y + way * Math.sin(heading), 40))
                                        + 0.05 * random.nextGaussian(),
                                1));
            }
        }
        frames.forEach(frame -> Collections.shuffle(frame, random));
    }

    /** Predicts, gates, assigns and updates. */
    @Benchmark
    public void filter(TrackerBenchmark.Work work) {
        frames.forEach(new PointFilter(Ticks.SECONDS, target -> {})::update);
        work.updates += (long) targets * FRAMES;
    }

    /** The same, and then links and smooths. */
    @Benchmark
    public void track(TrackerBenchmark.Work work) {
        PointTracker tracker = new PointTracker(
                Ticks.SECONDS, null, frame -> work.updates += frame.tracks().size(), frame -> {});
        frames.forEach(tracker::accept);
        tracker.finish();
    }
}
