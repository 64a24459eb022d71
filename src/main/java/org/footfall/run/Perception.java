package org.footfall.run;

import java.nio.file.Path;
import java.util.List;
import org.footfall.io.SerialExecutor;
import org.footfall.perception.tracker.Tracker;
import org.footfall.scan.Gap;
import org.footfall.scan.Scan;
import org.footfall.sensor.health.HealthCheck;
import org.footfall.site.Rig;
import org.footfall.track.Frame;
import org.footfall.track.Ticks;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** The whole pipeline from scans to files. It is the same for every source, and cannot tell them apart. */
final class Perception implements Tracker.Witness, AutoCloseable {
    private static final int BEAMS_AS_A_BODY = 32;

    private final Analysis analysis;
    private final @Nullable PointFile points;
    private final TrackWriter causal;
    private final @Nullable CausalAnalysis causalAnalysis;
    private final HealthCheck health;
    private final Tracker tracker;
    private final SerialExecutor executor;
    private long tick = Long.MIN_VALUE;
    private double now;

    /** For simulated scans. They pass the health check as their recording would, but no scanner of theirs fails. */
    Perception(RunFolder run, Rig rig, Setup setup) {
        this(run, rig, setup, new HealthCheck(rig, scanner -> false, new HealthCheck.Listener() {}));
    }

    Perception(RunFolder run, Rig rig, Setup setup, HealthCheck health) {
        this(run.path(), run.path(), run.makeFolder(RunFolder.CAUSAL), rig, setup, health);
    }

    /** Takes the folders for the scan points, for the smoothed results and for the causal ones. */
    Perception(Path folder, Path smoothed, Path atOnce, Rig rig, Setup setup, HealthCheck health) {
        this.health = health;
        causal = TrackWriter.forEstimates(atOnce);
        causalAnalysis = setup.options().wantsCausalAnalysis() ? new CausalAnalysis(atOnce, setup) : null;
        analysis = new Analysis(TrackWriter.forEstimates(smoothed), smoothed, setup);
        points = setup.options().extras().contains(RunOptions.Extra.POINTS) ? new PointFile(folder, rig) : null;
        tracker = new Tracker(rig, setup.site(), analysis, this);
        // An observer is promised the run's own thread, and a controller acts on what it has just heard.
        executor = new SerialExecutor(
                "tracking", setup.options().parallel() && setup.options().observer() == null);
    }

    /** No earlier scan will come, so nothing is waited for. */
    void acceptInOrder(Scan scan) {
        accept(scan);
        advanceTo(scan.time());
    }

    /** No scan from before a time will come. That time passes tells of an outage. */
    void advanceTo(double time) {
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

    /** Puts the causal results so far on the disk. */
    void flush() {
        causal.flush();
        if (causalAnalysis != null) {
            causalAnalysis.flush();
        }
    }

    void accept(Scan scan) {
        Scan usable = health.check(scan);
        if (usable != null) {
            executor.put(usable.ranges().length / BEAMS_AS_A_BODY, () -> tracker.accept(usable));
        }
    }

    @Override
    public void saw(long tick, List<Scan> scans, double[] foregroundX, double[] foregroundY) {
        if (causalAnalysis != null) {
            causalAnalysis.points(tick, foregroundX, foregroundY);
        }
        if (points != null) {
            points.write(tick, scans, foregroundX, foregroundY);
        }
    }

    @Override
    public void believed(Frame frame) {
        if (causalAnalysis != null) {
            causalAnalysis.frame(frame);
        }
        causal.write(frame);
    }

    @Override
    public void forgot(int id) {
        if (causalAnalysis != null) {
            causalAnalysis.ended(id);
        }
    }

    @Override
    public void close() {
        try (analysis;
                points;
                causal;
                causalAnalysis;
                executor) {
            health.finish(now);
            executor.put(0, tracker::finish);
        }
    }
}
