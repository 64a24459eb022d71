package org.footfall.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.footfall.io.Output;
import org.footfall.perception.CausalAnalysis;
import org.footfall.perception.Perception;
import org.footfall.perception.coherence.PairModel;
import org.footfall.scenario.Scenario;
import org.footfall.sensor.device.Devices;
import org.footfall.sensor.health.HealthCheck;
import org.footfall.sensor.recording.ScanRecorder;
import org.footfall.site.Rig;
import org.footfall.track.DistributionFile;
import org.footfall.track.InterestFile;
import org.footfall.track.PairFile;
import org.footfall.track.ResultSink;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/**
 * Perception on the scans of devices. While it runs, the folder's own files hold the causal results, which are at most a
 * moment old even if the program is killed. At the end those move to {@code causal/}, and the smoothed ones take their place.
 */
final class LiveRun {
    private static final String SMOOTHED = "smoothed";
    private static final List<String> RESULTS = List.of(
            TrackWriter.FILE,
            PairFile.FILE,
            InterestFile.FILE,
            DistributionFile.FILE,
            CausalAnalysis.RUNNING_PAIRS,
            CausalAnalysis.PREDICTIONS);

    private final Devices devices;
    private final RunOptions options;
    private final LiveFeed feed;

    LiveRun(Devices devices, double duration, RunOptions options) {
        this.devices = devices;
        this.options = options;
        feed = new LiveFeed(devices, duration, options);
    }

    RunFolder run(@Nullable Scenario scenario) {
        Rig rig = devices.rig();
        Instant start = feed.start();
        Setup setup = Setup.of(scenario, PairModel.PAPER_SIDE, options).alsoHeardBy(feed.stopwatch());
        Manifest manifest = Manifest.live(scenario, setup, devices.areEmulated())
                .withRig(rig)
                .withStart(start)
                .withNotices(rig.scanners().stream()
                        .filter(scanner -> scanner.device() == null)
                        .map(scanner -> "scanner '" + scanner.id() + "' has no 'device', and is not used")
                        .toList());
        RunFolder folder = RunFolder.create(options, manifest);
        Path smoothed = folder.makeFolder(SMOOTHED);
        try (GapLog gaps = new GapLog(folder.path(), options.notices());
                VisitLog visits = new VisitLog(folder, setup)) {
            HealthCheck health =
                    new HealthCheck(rig, scanner -> rig.scanners().get(scanner).device() != null, gaps);
            Perception ended;
            try (PointFile points = setup.points(rig);
                    Perception perception = setup.perception(
                            rig,
                            health,
                            new Perception.Outputs(
                                    smoothed,
                                    visits.measured(),
                                    folder.path(),
                                    ResultSink.NONE,
                                    setup.listener(),
                                    Setup.shownTo(points)));
                    ScanRecorder recorder = setup.recorder(rig, start, devices.areEmulated())) {
                ended = perception;
                feed.follow(health, perception, recorder);
            }
            manifest = manifest.withHardware(feed.hardware(gaps.gaps()))
                    .withNotices(devices.mismatches())
                    .withNotices(gaps.summary())
                    .withNotices(feed.notices())
                    .withFirstNotices(ended.notices());
            if (ended.isOnFloor()) {
                visits.finish();
            }
        }
        move(folder.path(), folder.makeFolder(RunFolder.CAUSAL));
        move(smoothed, folder.path());
        smoothed.toFile().delete();
        return folder.finish(manifest.ended(true, feed.seconds()), options, null);
    }

    private static void move(Path from, Path to) {
        for (String name : RESULTS) {
            try {
                if (Files.exists(from.resolve(name))) {
                    Files.move(from.resolve(name), to.resolve(name));
                }
            } catch (IOException e) {
                throw Output.unwritable(to.resolve(name), e);
            }
        }
    }
}
