package org.footfall.sensor.device;

import java.util.ArrayDeque;
import java.util.Collections;
import org.footfall.math.Plane;

/**
 * Maps a device's stamps to the host's time. The stamps give the intervals, and the scans that arrive soonest give the
 * offset, which slews to follow drift. A clock that does not keep pace with the host's, as a fast emulator's, is left alone.
 */
final class DeviceClock {
    /** The least delay is taken over each window of this many seconds, and the offset aims at the least of the last few. */
    private static final double WINDOW = 1;

    private static final int WINDOWS = 10;

    /** Windows whose least delays differ by less than this show a clock that runs in real time. */
    private static final double STEADY = 0.015;

    private static final double MOST_SLEW = 0.02;

    /** A run's time that is this many seconds ahead of the host's is that of a fast emulator. */
    private static final double FAST = 1;
    /** A stamp is believed unless it is this many seconds before the last, or after where the host's clock would put it. */
    private static final double LEEWAY = 0.1;
    /** Scans that come in a burst may have lost this many of their number. */
    private static final int LOST_IN_A_BURST = 3;

    private static final int JUMPS_TO_RESTART = 3;

    private final double period;
    private final ArrayDeque<Double> delays = new ArrayDeque<>();
    private double lastStamp = Double.NaN;
    private double lastArrival;
    private double elapsed;
    private double offset;
    private double aim;
    private double windowEnd;
    private double leastDelay;
    private double interval = FAST / (LOST_IN_A_BURST + 1);
    private int jumps;
    private int faults;

    /** {@code period} is that after which the stamps wrap. */
    DeviceClock(double period) {
        this.period = period;
    }

    /** The time of a stamp that came at a time of the host. A new clock is set to {@code now}. NaN for a stamp that jumped. */
    double map(double stamp, double arrival, double now) {
        double step = Math.IEEEremainder(stamp - lastStamp, period);
        if (Double.isNaN(step)) {
            restart(now);
            step = 0;
        } else if (isPlausible(step, arrival)) {
            interval += 0.1 * (Math.min(step, FAST) - interval);
        } else {
            faults += jumps == 0 ? 1 : 0;
            if (++jumps < JUMPS_TO_RESTART) {
                return Double.NaN;
            }
            restart(now);
            step = 0;
        }
        jumps = 0;
        lastStamp = stamp;
        lastArrival = arrival;
        elapsed += step;
        offset += Plane.clamp(aim - offset, -MOST_SLEW * Math.abs(step), MOST_SLEW * Math.abs(step));
        leastDelay = Math.min(leastDelay, arrival - elapsed);
        if (elapsed >= windowEnd) {
            closeWindow(now - arrival);
        }
        return elapsed + offset;
    }

    private boolean isPlausible(double step, double arrival) {
        return step > -LEEWAY && step < arrival - lastArrival + LEEWAY + LOST_IN_A_BURST * interval;
    }

    /** How often a stamp was bad or the clock stepped. */
    int faults() {
        return faults;
    }

    private void restart(double now) {
        elapsed = 0;
        offset = now;
        aim = now;
        windowEnd = WINDOW;
        leastDelay = Double.POSITIVE_INFINITY;
        delays.clear();
    }

    /** {@code lead} is how far the run's time is ahead of the host's. */
    private void closeWindow(double lead) {
        boolean steady = !delays.isEmpty() && Math.abs(delays.getLast() - leastDelay) < STEADY;
        delays.add(leastDelay);
        if (delays.size() > WINDOWS) {
            delays.removeFirst();
        }
        aim = steady && lead < FAST ? Collections.min(delays) : offset;
        leastDelay = Double.POSITIVE_INFINITY;
        windowEnd = elapsed + WINDOW;
    }
}
