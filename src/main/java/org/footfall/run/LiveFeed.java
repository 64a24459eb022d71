package org.footfall.run;

import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.footfall.math.Histogram;
import org.footfall.perception.CausalListener;
import org.footfall.perception.Perception;
import org.footfall.scan.Gap;
import org.footfall.scan.Scan;
import org.footfall.sensor.device.ClockWatch;
import org.footfall.sensor.device.Devices;
import org.footfall.sensor.device.Status;
import org.footfall.sensor.health.HealthCheck;
import org.footfall.sensor.recording.ScanRecorder;
import org.footfall.site.Scanner;
import org.footfall.track.Outlook;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/** Passes the scans of devices to perception as they come, and lets time pass when none do. */
final class LiveFeed {
    private static final long POLL_MILLIS = 100;
    private static final long NANOS_BETWEEN_FLUSHES = TimeUnit.MILLISECONDS.toNanos(500);

    /** Scans may still be on their way this many seconds after their time. */
    private static final double IN_TRANSIT = 0.35;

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

    private @Nullable Scan first;

    LiveFeed(Devices devices, double duration, RunOptions options) {
        this.devices = devices;
        this.duration = duration;
        this.options = options;
        pace = new RunProgress(options.progress(), duration);
        clocks = new ClockWatch(devices, options.notices());
    }

    /** Waits for the first scan, and gives its time of day. */
    Instant start() {
        first = firstScan();
        origin = first == null ? devices.now() : first.time();
        return Instant.now().minusMillis(Math.round(1000 * (devices.now() - origin)));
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

    void follow(HealthCheck health, Perception perception, @Nullable ScanRecorder recorder) {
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
    CausalListener stopwatch() {
        return new CausalListener() {
            @Override
            public void interest(long tick, List<Outlook> outlooks) {
                latencies.add((System.nanoTime() - taken) / 1e9);
            }
        };
    }

    Hardware hardware(List<Gap> gaps) {
        return new Hardware(devices.statuses(), gaps, lateScans(), latencies.quantile(0.5), latencies.quantile(0.99));
    }

    /** How far it has got. */
    double seconds() {
        return pace.seconds();
    }

    /** What was mended, and what was lost. */
    List<String> notices() {
        return Stream.concat(clocks.notices().stream(), losses().stream()).toList();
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
}
