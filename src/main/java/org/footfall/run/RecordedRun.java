package org.footfall.run;

import org.footfall.perception.Perception;
import org.footfall.perception.coherence.PairModel;
import org.footfall.recording.Recording;
import org.footfall.scenario.Scenario;
import org.footfall.sensor.health.HealthCheck;
import org.footfall.site.Rig;
import org.footfall.track.ResultSink;
import org.jspecify.annotations.Nullable;

/** Perception on the scans of a recording. */
final class RecordedRun {
    private RecordedRun() {}

    static RunFolder run(Recording recording, @Nullable Scenario scenario, RunOptions options) {
        Setup setup = Setup.of(scenario, PairModel.PAPER_SIDE, options);
        Rig rig = recording.rig();
        Manifest manifest = Manifest.of(
                        Manifest.Input.RECORDING, recording.path(), recording.isSimulated(), scenario, setup)
                .withRig(rig)
                .withStart(recording.start())
                .withNotices(recording.notices());
        RunFolder folder = RunFolder.create(options, manifest);
        RunProgress pace = new RunProgress(options.progress(), recording.duration());
        // The summary tells of the gaps, since nobody waits to mend a scanner.
        try (GapLog gaps = new GapLog(folder.path(), notice -> {});
                VisitLog visits = new VisitLog(folder, setup)) {
            Perception perception;
            try (PointFile points = setup.points(rig);
                    Perception running = setup.perception(
                            rig,
                            new HealthCheck(rig, recording::hasScans, gaps),
                            setup.outputs(folder, visits.measured(), ResultSink.NONE, points))) {
                perception = running;
                recording.play(scan -> {
                    running.acceptInOrder(scan);
                    return pace.reached(scan.time());
                });
            }
            manifest = manifest.withNotices(gaps.summary()).withFirstNotices(perception.notices());
            if (!pace.wasStopped()) {
                setup.classify(folder);
                if (perception.isOnFloor()) {
                    visits.finish();
                }
            }
        }
        return folder.finish(pace.end(manifest), options, null);
    }
}
