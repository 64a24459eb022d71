package org.footfall.run;

import java.nio.file.Path;
import org.footfall.perception.Analysis;
import org.footfall.perception.CausalAnalysis;
import org.footfall.perception.CausalListener;
import org.footfall.perception.tracker.PointTracker;
import org.footfall.scenario.Scenario;
import org.footfall.track.DetectionFile;
import org.footfall.track.Frame;
import org.footfall.track.ResultSink;
import org.footfall.track.Scale;
import org.footfall.track.TrackSink;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** Tracks, pairs and interest from the points of a user's own detector. */
final class DetectionRun implements TrackSink, AutoCloseable {
    private final TrackWriter causalTracks;
    private final @Nullable CausalAnalysis causal;

    private DetectionRun(Path causalFolder, Setup setup) {
        CausalListener listener = setup.listener();
        causalTracks = TrackWriter.forEstimates(causalFolder);
        causal = listener == null ? null : new CausalAnalysis(causalFolder, setup.methods(), listener, ResultSink.NONE);
    }

    static RunFolder run(Path file, Scale scale, @Nullable Scenario scenario, RunOptions options) {
        try (DetectionFile detections = new DetectionFile(file, scale)) {
            Setup setup = Setup.of(scenario, detections.side(), options);
            Manifest manifest = Manifest.of(Manifest.Input.DETECTIONS, file, false, scenario, setup);
            RunFolder folder = RunFolder.create(options, manifest);
            RunProgress progress = new RunProgress(options.progress(), detections.end() - detections.start());
            try (VisitLog visits = new VisitLog(folder, setup)) {
                try (DetectionRun causal = new DetectionRun(folder.makeFolder(RunFolder.CAUSAL), setup);
                        Analysis finished = new Analysis(
                                TrackWriter.forEstimates(folder.path()),
                                folder.path(),
                                setup.methods(),
                                visits.measured())) {
                    PointTracker tracker = new PointTracker(detections.interval(), setup.site(), finished, causal);
                    detections.play(frame -> {
                        tracker.accept(frame);
                        return progress.reached(frame.get(0).time() - detections.start());
                    });
                    tracker.finish();
                }
                if (!progress.wasStopped()) {
                    setup.classify(folder);
                    visits.finish();
                }
            }
            return folder.finish(progress.end(manifest), options, null);
        }
    }

    @Override
    public void frame(Frame frame) {
        causalTracks.write(frame);
        if (causal != null) {
            causal.frame(frame);
        }
    }

    @Override
    public void ended(int id) {
        if (causal != null) {
            causal.ended(id);
        }
    }

    @Override
    public void close() {
        try (causal) {
            causalTracks.close();
        }
    }
}
