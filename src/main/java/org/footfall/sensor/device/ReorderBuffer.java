package org.footfall.sensor.device;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.concurrent.TimeUnit;
import org.footfall.scan.Scan;
import org.jspecify.annotations.Nullable;

/**
 * The reordering buffer. It merges the scans of several devices in order of time: a scan leaves once every streaming
 * device has a later one, or once it has waited long enough for them.
 */
final class ReorderBuffer {
    private static final long PATIENCE = TimeUnit.MILLISECONDS.toNanos(300);

    /** A device that is this many scans ahead of perception is made to wait. */
    private static final int MOST_SCANS = 400;

    /** Devices that start within this many seconds of the first are set by the host's clock alone. */
    private static final double STARTING = 1;

    private record Letter(Scan scan, long arrival) {}

    private final PriorityQueue<Letter> letters =
            new PriorityQueue<>(Comparator.comparingDouble(letter -> letter.scan.time()));
    private final int[] waiting;
    private final double[] delays;
    private final BitSet streaming = new BitSet();
    private final long epoch = System.nanoTime();
    private double firstArrival = Double.NaN;
    private double lead;
    private double released = Double.NEGATIVE_INFINITY;
    private long late;
    private long patience = PATIENCE;

    ReorderBuffer(int scanners) {
        waiting = new int[scanners];
        delays = new double[scanners];
    }

    /** Seconds on the host's clock. */
    double host(long nanos) {
        return (nanos - epoch) / 1e9;
    }

    /** The run's time at a time of the host. It is the same, unless the devices run faster than real time. */
    synchronized double now(double host) {
        return host - firstArrival > STARTING && lead > STARTING ? host + lead : host;
    }

    synchronized void setStreaming(int scanner, boolean on) {
        streaming.set(scanner, on);
        notifyAll();
    }

    synchronized void addDelay(int scanner, double seconds) {
        delays[scanner] += seconds;
        patience = PATIENCE + (long) (1e9 * longestDelay());
    }

    synchronized double longestDelay() {
        return Arrays.stream(delays).max().orElse(0);
    }

    synchronized void put(Scan stamped) throws InterruptedException {
        Scan scan = stamped.from(stamped.scanner(), stamped.time() - delays[stamped.scanner()]);
        while (waiting[scan.scanner()] >= MOST_SCANS) {
            wait();
        }
        long arrival = System.nanoTime();
        firstArrival = Double.isNaN(firstArrival) ? host(arrival) : firstArrival;
        lead = Math.max(lead, scan.time() - host(arrival));
        if (scan.time() < released) {
            late++;
            return;
        }
        letters.add(new Letter(scan, arrival));
        waiting[scan.scanner()]++;
        notifyAll();
    }

    /** Null if no scan is ready within some milliseconds. */
    synchronized @Nullable Scan take(long millis) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        while (!isReady()) {
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                return null;
            }
            TimeUnit.NANOSECONDS.timedWait(
                    this,
                    letters.isEmpty()
                            ? left
                            : Math.min(left, letters.element().arrival + patience - System.nanoTime()));
        }
        Scan scan = letters.remove().scan;
        released = scan.time();
        if (waiting[scan.scanner()]-- == MOST_SCANS) {
            notifyAll();
        }
        return scan;
    }

    private boolean isReady() {
        return !letters.isEmpty()
                && (streaming.stream().allMatch(scanner -> waiting[scanner] > 0)
                        || System.nanoTime() - letters.element().arrival >= patience);
    }

    synchronized long late() {
        return late;
    }
}
