package org.footfall.track;

/**
 * The rate at which a tracker worked, as its output shows it.
 *
 * @param interval seconds from one of its frames to the next
 * @param longestStep the longest time between two samples of a track in which no frame was left out
 */
public record Cadence(double interval, double longestStep) {
    public static final Cadence TICKS = new Cadence(Ticks.SECONDS, 1.5 * Ticks.SECONDS);

    private static final double SHORTEST_INTERVAL = 0.001;

    /**
     * A track that flickers has steps of several frames, so the interval is that of the shortest common step, and not the
     * median. If the other steps are no multiples of it, the tracker is merely uneven, and its interval is the mean.
     */
    static Cadence of(LogHistogram steps) {
        if (steps.isEmpty()) {
            return TICKS;
        }
        double shortest = modeNear(steps, steps.percentile(5));
        double usual = dividesMost(steps, shortest) ? shortest : modeNear(steps, steps.percentile(75));
        double interval = Math.max(SHORTEST_INTERVAL, Math.rint(usual * 1e6) / 1e6);
        // Jitter makes steps as much longer as it makes others shorter.
        double jitter = 1.2 * (interval - steps.percentile(0));
        return new Cadence(interval, interval + Math.max(0.5 * interval, Math.min(0.9 * interval, jitter)));
    }

    /** By mean shift, in a window that stops short of twice the step. */
    private static double modeNear(LogHistogram steps, double start) {
        double mode = start;
        for (int round = 0; round < 10; round++) {
            double most = 1.6 * mode;
            mode = steps.mean(step -> step <= most);
        }
        return mode;
    }

    /** Steps of many frames are left out, since they add up the error of the interval. */
    private static boolean dividesMost(LogHistogram steps, double interval) {
        double most = 10 * interval;
        return steps.count(step -> step < most && Math.abs(Math.IEEEremainder(step, interval)) <= interval / 4)
                >= 0.75 * steps.count(step -> step < most);
    }

    Cadence joining(double step) {
        return new Cadence(interval, Math.max(longestStep, step));
    }

    /** The most by which a stamp may miss a moment and still mean it. */
    double tolerance() {
        return Math.min(Sample.SAME_TIME, interval / 4);
    }
}
