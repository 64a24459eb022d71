package org.footfall.sensor.health;

import java.util.Objects;
import org.footfall.scan.Gap;
import org.footfall.scan.Scan;
import org.jspecify.annotations.Nullable;

/** Whether one scanner can see, and since when it cannot. */
final class ScannerHealth {
    private static final String SILENT = "it is silent";
    private static final String FROZEN = "it is frozen, and repeats old scans";
    private static final String COVERED = "it is covered";
    /** Scans that a device sent before it failed are still taken for this many seconds. */
    private static final double QUEUED = 0.25;

    private final String id;
    private final HealthCheck.Listener listener;
    private final FreezeDetector freeze = new FreezeDetector();
    private final CoverDetector cover = new CoverDetector();
    private boolean hasSent;
    private double lastScan;
    /** The time of the last scan that was new and had a clear view. */
    private double lastGood;
    /** What is wrong with the scans since then; null if none has come. */
    private @Nullable String fault;
    /** What its driver says is wrong. */
    private @Nullable String trouble;
    /** Of the gap that is open. */
    private @Nullable String cause;

    ScannerHealth(String id, HealthCheck.Listener listener) {
        this.id = id;
        this.listener = listener;
    }

    /** What perception should have of a scan, if anything. */
    @Nullable
    Scan check(Scan scan) {
        double time = scan.time();
        boolean covered = cover.isCovered(scan);
        boolean repeat = !covered && freeze.isRepeat(scan);
        if (FROZEN.equals(fault) && freeze.isNoiseless()) {
            lastGood = lastScan;
        }
        advanceTo(time, !covered && !repeat);
        hasSent = true;
        lastScan = time;
        if (covered) {
            fault = COVERED;
            return time - lastGood > Gap.SHORTEST ? CoverDetector.masked(scan) : scan;
        }
        if (repeat) {
            fault = FROZEN;
            return freeze.hasChanged() ? null : scan;
        }
        close(time, true);
        fault = null;
        lastGood = time;
        return scan;
    }

    void report(@Nullable String driverSays) {
        trouble = driverSays;
    }

    /** Opens a gap when it is due. Repeats from the very start are judged only by a {@code new} scan, or at the end. */
    void advanceTo(double time, boolean isNew) {
        boolean silent = time - lastScan > Gap.SHORTEST;
        boolean failed = trouble != null && (!hasSent || time - lastScan > QUEUED);
        boolean undecided = FROZEN.equals(fault) && !freeze.hasChanged() && !silent && !isNew;
        if (cause == null && (failed || (time - lastGood > Gap.SHORTEST && !undecided))) {
            cause = failed ? trouble : silent || fault == null ? SILENT : fault;
            listener.opened(Objects.requireNonNull(gap(time)));
        } else if (failed && SILENT.equals(cause)) {
            cause = trouble;
        }
    }

    /** The gap that is open, up to a time. */
    @Nullable
    Gap gap(double time) {
        return cause == null ? null : new Gap(id, lastGood, time, cause);
    }

    void close(double time, boolean seesAgain) {
        Gap gap = gap(time);
        if (gap != null) {
            cause = null;
            trouble = null;
            listener.closed(gap, seesAgain);
        }
    }
}
