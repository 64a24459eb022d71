package org.footfall.perception;

import java.nio.file.Path;
import java.util.List;
import org.footfall.io.SerialExecutor;
import org.footfall.perception.tracker.Tracker;
import org.footfall.scan.Gap;
import org.footfall.scan.Scan;
import org.footfall.sensor.health.HealthCheck;
import org.footfall.site.Rig;
import org.footfall.track.Frame;
import org.footfall.track.ResultSink;
import org.footfall.track.Ticks;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** The whole pipeline from scans to files. It is the same for every source, and cannot tell them apart. */
public final class Perception implements AutoCloseable {
    private static final int BEAMS_AS_A_BODY = 32;

    private final Analysis analysis;
    private final TrackWriter causal;
    private final @Nullable CausalAnalysis causalAnalysis;
    private final HealthCheck health;
    private final Tracker tracker;
    private final SerialExecutor executor;
    private long tick = Long.MIN_VALUE;
    private double now;

    /**
     * Where the results go: those with hindsight, and those without.
     *
     * @param listener if there is one, pairs and interest are also found without hindsight, and it hears them
     * @param scene is shown the scans and their foreground
     */
    public record Outputs(
            Path finishedFolder,
            ResultSink finished,
            Path causalFolder,
            ResultSink causal,
            @Nullable CausalListener listener,
            Tracker.Witness scene) {}

    /** With {@code ownThread}, the tracker does not run on the caller's. */
    public Perception(Rig rig, Methods methods, HealthCheck health, Outputs outputs, boolean ownThread) {
        this.health = health;
        CausalListener listener = outputs.listener;
        causal = TrackWriter.forEstimates(outputs.causalFolder);
        causalAnalysis =
                listener == null ? null : new CausalAnalysis(outputs.causalFolder, methods, listener, outputs.causal);
        analysis = new Analysis(
                TrackWriter.forEstimates(outputs.finishedFolder), outputs.finishedFolder, methods, outputs.finished);
        tracker = new Tracker(rig, methods.site(), analysis, witness(outputs));
        executor = new SerialExecutor("tracking", ownThread);
    }

    /** No earlier scan will come, so nothing is waited for. */
    public void acceptInOrder(Scan scan) {
        accept(scan);
        advanceTo(scan.time());
    }

    /** No scan from before a time will come. That time passes tells of an outage. */
    public void advanceTo(double time) {
        now = time;
        if (Ticks.nearest(time) > tick) {
            tick = Ticks.nearest(time);
            long complete = tick - 1;
            List<Gap> open = health.advanceTo(time);
            executor.put(0, () -> {
                tracker.advanceTo(time);
                if (causalAnalysis != null) {
                    causalAnalysis.gaps(Math.max(0, complete), open);
                }
            });
        }
    }

    /** What the user should know of scanners that moved. Call it once this is closed. */
    public List<String> notices() {
        return tracker.notices();
    }

    /** False if a scanner moved and could not be followed. Call it once this is closed. */
    public boolean isOnFloor() {
        return tracker.isOnFloor();
    }

    /** Puts the causal results so far on the disk. */
    public void flush() {
        causal.flush();
        if (causalAnalysis != null) {
            causalAnalysis.flush();
        }
    }

    public void accept(Scan scan) {
        Scan usable = health.check(scan);
        if (usable != null) {
            executor.put(usable.ranges().length / BEAMS_AS_A_BODY, () -> tracker.accept(usable));
        }
    }

    private Tracker.Witness witness(Outputs outputs) {
        return new Tracker.Witness() {
            @Override
            public void saw(long tick, List<Scan> scans, double[] foregroundX, double[] foregroundY) {
                if (causalAnalysis != null) {
                    causalAnalysis.points(tick, foregroundX, foregroundY);
                }
                outputs.scene.saw(tick, scans, foregroundX, foregroundY);
            }

            @Override
            public void believed(Frame frame) {
                if (causalAnalysis != null) {
                    causalAnalysis.frame(frame);
                }
                causal.write(frame);
                outputs.causal.frame(frame);
            }

            @Override
            public void forgot(int id) {
                if (causalAnalysis != null) {
                    causalAnalysis.ended(id);
                }
            }
        };
    }

    @Override
    public void close() {
        try (analysis;
                causal;
                causalAnalysis;
                executor) {
            health.finish(now);
            executor.put(0, tracker::finish);
        }
    }
}
