package org.footfall.run;

import java.nio.file.Path;
import java.util.List;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.TrackWriter;
import org.footfall.tracking.Tracker;
import org.jspecify.annotations.Nullable;

/** The whole pipeline from scans to files. It is the same for every source, and cannot tell them apart. */
final class Perception implements Tracker.Witness, AutoCloseable {
    private final Analysis analysis;
    private final PointFile points;
    private final TrackWriter causal;
    private final Tracker tracker;

    Perception(RunFolder run, Rig rig, @Nullable Site site, Model model, double side) {
        Path folder = run.path();
        causal = TrackWriter.forEstimates(run.makeFolder(RunFolder.CAUSAL));
        analysis = Analysis.withTracks(folder, site, model, side);
        points = new PointFile(folder, rig);
        tracker = new Tracker(rig, site, analysis, this);
    }

    void accept(Scan scan) {
        tracker.accept(scan);
    }

    @Override
    public void saw(long tick, List<Scan> scans, double[] foregroundX, double[] foregroundY, int count) {
        points.write(tick, scans, foregroundX, foregroundY, count);
    }

    @Override
    public void believed(Frame frame) {
        causal.write(frame);
    }

    long lateScans() {
        return tracker.lateScans();
    }

    @Override
    public void close() {
        try (analysis;
                points;
                causal) {
            tracker.finish();
        }
    }
}
