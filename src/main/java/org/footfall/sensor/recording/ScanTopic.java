package org.footfall.sensor.recording;

import com.carrotsearch.hppc.DoubleArrayList;
import java.util.Optional;
import org.footfall.scan.Scan;
import org.jspecify.annotations.Nullable;

/** What one reading of a bag shows of the scans on one topic. */
final class ScanTopic {
    /** With fewer beams it is a rangefinder or a row of sonars, which is used only for want of a scanner. */
    private static final int LEAST_BEAMS = 10;

    final String name;
    final String frame;
    private final DoubleArrayList stamps = new DoubleArrayList();
    private final DoubleArrayList logs = new DoubleArrayList();
    private int beams;
    private double sweep;
    private long faulty;
    private @Nullable String fault;

    ScanTopic(String name, String frame) {
        this.name = name;
        this.frame = frame;
    }

    /** Says whether the message is usable. */
    boolean add(LaserScanMessage message, double logged) {
        Optional<String> wrong = message.fault();
        if (wrong.isPresent()) {
            fault = fault == null ? wrong.get() : fault;
            faulty++;
            return false;
        }
        Scan scan = message.scan();
        stamps.add(scan.time());
        logs.add(logged);
        beams = Math.max(beams, scan.ranges().length);
        sweep = Math.abs(scan.beamInterval()) * scan.ranges().length;
        return true;
    }

    int count() {
        return stamps.size();
    }

    boolean isScanner() {
        return beams >= LEAST_BEAMS;
    }

    /** Seconds from a scan's first beam to its last. */
    double sweep() {
        return sweep;
    }

    /** Why some of its messages, or all, are not used. */
    Optional<String> fault() {
        return Optional.ofNullable(fault)
                .map(cause -> (count() == 0 ? "the messages" : faulty + " of the messages") + " on /" + name
                        + " are no sweeps of a scanner, and were not used: " + cause);
    }

    StampRepair repair() {
        return new StampRepair(stamps.toArray(), logs.toArray());
    }
}
