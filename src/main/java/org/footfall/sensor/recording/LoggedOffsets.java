package org.footfall.sensor.recording;

import java.util.Comparator;
import java.util.Map;

/** The offsets between scanners' clocks that a recorder's log times show, since it hears all of them by one clock. */
final class LoggedOffsets {
    /** Two scanners' scans may take this many seconds more or less to reach a recorder, besides their sweeps. */
    private static final double TRANSIT = 0.06;

    /** One scanner's first and last time, the delay from there to the log, and the length of its sweep. */
    record Timing(double first, double last, double delay, double sweep) {}

    private LoggedOffsets() {}

    /** By scanner, how far its stamps are ahead of those of the scanner that agrees best with the recorder. */
    static double[] of(int scanners, Map<Integer, Timing> timings) {
        double[] offsets = new double[scanners];
        timings.values().stream()
                .min(Comparator.comparingLong(timing -> (long) Math.abs(timing.delay / TRANSIT)))
                .ifPresent(reference -> timings.forEach((scanner, timing) -> {
                    double offset = reference.delay - timing.delay;
                    // Topics that were logged one after another were copied, and not heard together.
                    boolean together = timing.first - offset < reference.last && reference.first < timing.last - offset;
                    boolean clear = Math.abs(offset) > TRANSIT + Math.abs(timing.sweep - reference.sweep);
                    offsets[scanner] = together && clear ? offset : 0;
                }));
        return offsets;
    }
}
