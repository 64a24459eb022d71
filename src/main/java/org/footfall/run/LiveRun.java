package org.footfall.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.footfall.io.Output;
import org.footfall.math.Histogram;
import org.footfall.perception.CausalAnalysis;
import org.footfall.perception.CausalListener;
import org.footfall.perception.Perception;
import org.footfall.perception.coherence.PairModel;
import org.footfall.scan.Gap;
import org.footfall.scan.Scan;
import org.footfall.scenario.Scenario;
import org.footfall.sensor.device.ClockWatch;
import org.footfall.sensor.device.Devices;
import org.footfall.sensor.device.Status;
import org.footfall.sensor.health.HealthCheck;
import org.footfall.sensor.recording.ScanRecorder;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;
import org.footfall.track.DistributionFile;
import org.footfall.track.InterestFile;
import org.footfall.track.Outlook;
import org.footfall.track.PairFile;
import org.footfall.track.ResultSink;
import org.footfall.track.Ticks;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/**
 * Perception on the scans of devices. While it runs, the folder's own files hold the causal results, which are at most a
 * moment old even if the program is killed. At the end those move to {@code causal/}, and the smoothed ones take their place.
 */
final class LiveRun {
    private static final String SMOOTHED = "smoothed";
    private static final long POLL_MILLIS = 100;
    private static final long NANOS_BETWEEN_FLUSHES = TimeUnit.MILLISECONDS.toNanos(500);

    /** Scans may still be on their way this many seconds after their time. */
    private static final double IN_TRANSIT = 0.35;

    private static final List<String> RESULTS = List.of(
            TrackWriter.FILE,
            PairFile.FILE,
            InterestFile.FILE,
            DistributionFile.FILE,
            CausalAnalysis.RUNNING_PAIRS,
            CausalAnalysis.PREDICTIONS);

    private final Devices devices;
    private final double duration;
    private final RunOptions options;
    private final RunProgress pace;
    private final Histogram latencies = new Histogram(0, 1, 10_000);
    private final ClockWatch clocks;
    private long taken;
    private long late;

    /** On the devices' clock. */
    private double origin;

    LiveRun(Devices devices, double duration, RunOptions options) {
        this.devices = devices;
        this.duration = duration;
        this.options = options;
        pace = new RunProgress(options.progress(), duration);
        clocks = new ClockWatch(devices, options.notices());
    }

    RunFolder run(@Nullable Scenario scenario) {
        Rig rig = devices.rig();
        Scan first = firstScan();
        origin = first == null ? devices.now() : first.time();
        Instant start = Instant.now().minusMillis(Math.round(1000 * (devices.now() - origin)));
        Setup setup = Setup.of(scenario, PairModel.PAPER_SIDE, options).alsoHeardBy(stopwatch());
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
                follow(first, health, perception, recorder);
            }
            manifest = manifest.withHardware(new Hardware(
                            devices.statuses(),
                            gaps.gaps(),
                            lateScans(),
                            latencies.quantile(0.5),
                            latencies.quantile(0.99)))
                    .withNotices(devices.mismatches())
                    .withNotices(gaps.summary())
                    .withNotices(clocks.notices())
                    .withNotices(losses());
            visits.finish();
        }
        move(folder.path(), folder.makeFolder(RunFolder.CAUSAL));
        move(smoothed, folder.path());
        smoothed.toFile().delete();
        return folder.finish(manifest.ended(true, pace.seconds()), options, null);
    }

    /** Time counts from it. A device that answers and then sends nothing is not waited for long. */
    private @Nullable Scan firstScan() {
        Scan scan = null;
        for (double began = devices.now();
                scan == null && devices.now() - began < Math.min(duration, 8) && goesOn(0); ) {
            scan = devices.take(POLL_MILLIS);
        }
        return scan;
    }

    private boolean goesOn(double time) {
        return pace.reached(Math.min(duration, time)) && !Thread.currentThread().isInterrupted();
    }

    private void follow(
            @Nullable Scan first, HealthCheck health, Perception perception, @Nullable ScanRecorder recorder) {
        Set<String> mismatches = new HashSet<>();
        long flushed = System.nanoTime() - NANOS_BETWEEN_FLUSHES;
        double reached = 0;
        double heard = 0;
        double heardAt = devices.now();
        for (Scan next = first; ; next = devices.take(POLL_MILLIS)) {
            if (next != null && next.time() - origin >= heard) {
                heard = next.time() - origin;
                heardAt = devices.now();
            }
            // Time goes on from the last scan, and not by the host's clock, which an emulator may have fallen behind.
            double silence = next == null ? devices.now() - heardAt - IN_TRANSIT - devices.longestDelay() : 0;
            double time = next == null ? heard + Math.max(0, silence) : next.time() - origin;
            if (!goesOn(time) || time >= duration) {
                return;
            }
            taken = System.nanoTime();
            if (next == null || taken - flushed >= NANOS_BETWEEN_FLUSHES) {
                report(health);
            }
            if (next == null && (silence > Gap.SHORTEST || !devices.anyStreams())) {
                reached = Math.max(reached, time);
                perception.advanceTo(reached);
            } else if (next != null && time < reached) {
                late += time >= 0 ? 1 : 0;
            } else if (next != null && time < duration - Ticks.SECONDS / 2) {
                // The last half tick would make a tick of its own, at the very end.
                Scan scan = next.from(next.scanner(), time).asRecorded();
                reached = time;
                perception.acceptInOrder(scan);
                clocks.accept(scan);
                if (recorder != null) {
                    recorder.write(scan);
                }
            }
            if (taken - flushed >= NANOS_BETWEEN_FLUSHES) {
                flushed = taken;
                perception.flush();
                if (recorder != null) {
                    recorder.flush();
                }
                devices.mismatches().stream()
                        .filter(each -> mismatches.add(StringUtils.substringBefore(each, " gives ")))
                        .forEach(options.notices());
            }
        }
    }

    /** Passes on what the drivers say is wrong. */
    private void report(HealthCheck health) {
        List<String> ids = devices.rig().scanners().stream().map(Scanner::id).toList();
        for (Status status : devices.statuses()) {
            String trouble = status.trouble();
            health.report(
                    ids.indexOf(status.scanner()),
                    trouble == null || status.name() != null
                            ? trouble
                            : "no answer at " + status.address() + ": " + trouble);
        }
    }

    private long lateScans() {
        return devices.lateScans() + late;
    }

    /** Notes how long each tick's results took. */
    private CausalListener stopwatch() {
        return new CausalListener() {
            @Override
            public void interest(long tick, List<Outlook> outlooks) {
                latencies.add((System.nanoTime() - taken) / 1e9);
            }
        };
    }

    private List<String> losses() {
        return Stream.concat(
                        devices.statuses().stream()
                                .filter(status -> status.damaged() > 0)
                                .map(status -> status.damaged() + " scans of scanner '" + status.scanner()
                                        + "' were damaged, and were not used"),
                        Stream.of(lateScans())
                                .filter(count -> count > 0)
                                .map(count -> count + " scans came over 0.3 s late, and were not used"))
                .toList();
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
