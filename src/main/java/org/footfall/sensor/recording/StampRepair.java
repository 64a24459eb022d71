package org.footfall.sensor.recording;

import com.carrotsearch.hppc.sorting.IndirectSort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.footfall.io.Bounds;
import org.footfall.io.Text;
import org.footfall.scan.Gap;

/**
 * The times of one scanner's scans, with bad stamps and clock steps mended. Stamps that keep the scanner's rate are
 * believed. Where they break it and the recorder's log times do not, the stamps that follow are shifted until their
 * least delay to the log is what it was before.
 */
final class StampRepair {
    /** The least delay is taken over this many seconds, in which a recorder that stalled catches up. */
    private static final double WINDOW = 30;

    private static final double LEAST_STEP = 0.04;
    /** A scan may reach the recorder this many seconds after later ones. */
    private static final double LATEST = 3;
    /** No scanner takes fewer or more seconds for a sweep. */
    private static final Bounds PERIOD = new Bounds(0.002, 5);

    /** Scans, in the order of sending, whose stamps are all shifted alike. */
    private record Stretch(int from, int to, double shift) {}

    private final int[] order;
    private final double[] stamps;
    private final double[] logs;
    private final double period;
    private final boolean hasLogs;
    private final boolean hasStamps;
    private final List<Stretch> stretches = new ArrayList<>();
    private final double anchor;

    /** Both are in the order of the file. */
    StampRepair(double[] fileStamps, double[] fileLogs) {
        double[] steadyLogs = ClockSteps.remove(fileLogs);
        int[] byLog = ascending(steadyLogs);
        double logPeriod = ClockSteps.period(pick(steadyLogs, byLog));
        boolean keepPace = Math.abs(ClockSteps.period(pick(fileStamps, byLog)) - logPeriod) < 0.1 * logPeriod;
        hasStamps = keepPace
                || !isPeriod(logPeriod)
                || isPeriod(ClockSteps.period(pick(fileStamps, ascending(fileStamps))));
        hasLogs = keepPace || !hasStamps;
        // A converted or replayed bag has log times that say nothing, and then the rate is all there is.
        double[] reference = hasLogs ? steadyLogs : ClockSteps.remove(fileStamps);
        order = hasLogs ? byLog : ascending(reference);
        logs = pick(reference, order);
        stamps = hasStamps ? pick(fileStamps, order) : logs.clone();
        period = ClockSteps.period(hasLogs ? stamps : logs);
        putLateScansBack();
        findStretches();
        anchor = anchor(fileLogs);
    }

    private static boolean isPeriod(double seconds) {
        return seconds > PERIOD.least() && seconds < PERIOD.most();
    }

    private static int[] ascending(double[] values) {
        return IndirectSort.mergesort(0, values.length, (one, other) -> Double.compare(values[one], values[other]));
    }

    private static double[] pick(double[] values, int[] order) {
        return Arrays.stream(order).mapToDouble(k -> values[k]).toArray();
    }

    /** A scan that was held up on its way has a right stamp, which fits a hole among those before it. */
    private void putLateScansBack() {
        for (int scan = 1; scan < stamps.length; scan++) {
            int slot = scan;
            while (slot > 0 && stamps[slot - 1] > stamps[scan] && logs[scan] - logs[slot - 1] < LATEST) {
                slot--;
            }
            if (slot > 0
                    && slot < scan
                    && stamps[scan] - stamps[slot - 1] > period / 2
                    && stamps[slot] - stamps[scan] > period / 2
                    && delay(scan) - leastDelay(Math.max(0, slot - 10), slot) > period / 2) {
                ArrayUtils.shift(stamps, slot, scan + 1, 1);
                ArrayUtils.shift(logs, slot, scan + 1, 1);
                ArrayUtils.shift(order, slot, scan + 1, 1);
            }
        }
    }

    private double delay(int scan) {
        return logs[scan] - stamps[scan];
    }

    private double leastDelay(int from, int to) {
        return IntStream.range(from, to).mapToDouble(this::delay).min().orElseThrow();
    }

    private boolean keepsRate(int scan) {
        return Math.abs(stamps[scan] - stamps[scan - 1] - period) < 0.4 * period;
    }

    private void findStretches() {
        double[] jitter = IntStream.range(1, stamps.length)
                .filter(this::keepsRate)
                .mapToDouble(scan -> Math.abs(delay(scan) - delay(scan - 1)))
                .sorted()
                .toArray();
        double tolerance = Math.max(LEAST_STEP, jitter.length == 0 ? 0 : 2 * jitter[jitter.length * 19 / 20]);
        int window = (int) Math.max(1, Math.min(stamps.length, WINDOW / period));
        double level = Double.NaN;
        double shift = 0;
        double usualShift = 0;
        for (int from = 0, to = 1; from < stamps.length; from = to++) {
            while (to < stamps.length && (keepsRate(to) || Math.abs(delay(to) - delay(to - 1)) < tolerance)) {
                to++;
            }
            double wanted = from == 0 ? 0 : leastDelay(from, Math.min(to, from + window)) - level;
            if (Math.abs(wanted - shift) > tolerance) {
                shift = Math.abs(wanted - usualShift) > tolerance ? wanted : usualShift;
            }
            double latest = leastDelay(Math.max(from, to - window), to) - shift;
            level = from == 0 || to - from >= window ? latest : Math.min(level, latest);
            usualShift = isLong(to - from) ? shift : usualShift;
            add(new Stretch(from, to, shift));
        }
    }

    private boolean isLong(int scans) {
        return scans * period > Gap.SHORTEST;
    }

    private void add(Stretch stretch) {
        int last = stretches.size() - 1;
        if (last >= 0 && stretches.get(last).shift == stretch.shift) {
            stretches.set(last, new Stretch(stretches.get(last).from, stretch.to, stretch.shift));
        } else {
            stretches.add(stretch);
        }
    }

    /** The shift of the stamps that stay as they are: the last steady ones, and if possible some that agree with the log. */
    private double anchor(double[] fileLogs) {
        Comparator<Stretch> trust = Comparator.<Stretch, Boolean>comparing(stretch -> isLong(stretch.to - stretch.from))
                .thenComparing(stretch -> Math.abs(fileLogs[order[stretch.from]] - stamps[stretch.from]) < Gap.SHORTEST)
                .thenComparingInt(
                        stretch -> isLong(stretch.to - stretch.from) ? stretch.from : stretch.to - stretch.from);
        return Collections.max(stretches, trust).shift;
    }

    /** In the order of the file. */
    double[] times() {
        double[] times = new double[stamps.length];
        for (Stretch stretch : stretches) {
            for (int scan = stretch.from; scan < stretch.to; scan++) {
                times[order[scan]] = stamps[scan] + (stretch.shift - anchor);
            }
        }
        return times;
    }

    /** How long the quicker scans take from their time to the log, if the log times can tell. */
    OptionalDouble delay() {
        double[] delays = stretches.stream()
                .flatMapToDouble(stretch -> IntStream.range(stretch.from, stretch.to)
                        .mapToDouble(scan -> delay(scan) - (stretch.shift - anchor)))
                .sorted()
                .toArray();
        return hasLogs ? OptionalDouble.of(delays[delays.length / 10]) : OptionalDouble.empty();
    }

    /** What was mended. {@code start} is the recording's time 0, on the clock of {@link #times}. */
    List<String> notices(String scanner, double start) {
        String source = hasLogs ? "the recorder's log times and the scanner's rate" : "the scanner's rate";
        List<String> notices = new ArrayList<>();
        if (!hasStamps) {
            notices.add("the stamps of scanner '" + scanner
                    + "' do not advance as a clock does, so its scans were timed by the recorder's log times");
        }
        List<Stretch> steady = stretches.stream()
                .filter(stretch -> isLong(stretch.to - stretch.from) || stretch.shift == anchor)
                .toList();
        int[] steps = IntStream.range(1, steady.size())
                .filter(k -> steady.get(k).shift != steady.get(k - 1).shift)
                .toArray();
        if (steps.length > 0) {
            double step = steady.get(steps[0] - 1).shift - steady.get(steps[0]).shift;
            notices.add(Text.format(
                    "the clock of scanner '%s' stepped %s by %.2f s at %.1f s%s; its stamps were mended from %s",
                    scanner,
                    step > 0 ? "ahead" : "back",
                    Math.abs(step),
                    timeOf(steady.get(steps[0])) - start,
                    steps.length > 1 ? ", and " + steps.length + " times in all" : "",
                    source));
        }
        List<Stretch> spikes = stretches.stream()
                .filter(stretch -> !isLong(stretch.to - stretch.from) && stretch.shift != anchor)
                .toList();
        if (!spikes.isEmpty()) {
            notices.add(Text.format(
                    "the clock of scanner '%s' gave a bad stamp to %d of its scans, first at %.1f s; that was mended from %s",
                    scanner,
                    spikes.stream().mapToInt(spike -> spike.to - spike.from).sum(),
                    timeOf(spikes.get(0)) - start,
                    source));
        }
        return notices;
    }

    private double timeOf(Stretch stretch) {
        return stamps[stretch.from] + (stretch.shift - anchor);
    }
}
