package org.footfall.run;

/** Reports a run's progress, and remembers how far it got and whether it was told to stop. */
final class RunProgress {
    private final RunOptions.Progress progress;
    private final double total;
    private double seconds;
    private boolean stopped;

    RunProgress(RunOptions.Progress progress, double total) {
        this.progress = progress;
        this.total = total;
    }

    /** Whether to go on. */
    boolean reached(double time) {
        seconds = Math.max(seconds, time);
        stopped |= !progress.reached(seconds, total);
        return !stopped;
    }

    double seconds() {
        return seconds;
    }

    Manifest end(Manifest manifest) {
        return manifest.ended(!stopped, seconds);
    }

    boolean wasStopped() {
        return stopped;
    }
}
