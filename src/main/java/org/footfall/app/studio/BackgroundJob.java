package org.footfall.app.studio;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.footfall.io.Text;
import org.footfall.io.Threads;
import org.footfall.run.RunOptions;
import org.jspecify.annotations.Nullable;

/** Long work on a thread of its own, which a page follows and may stop. */
final class BackgroundJob implements RunOptions.Progress {
    private static final int MOST_NOTICES = 20;
    private static final long MILLIS_TO_END = 10_000;

    enum Phase {
        WORKING,
        DONE,
        STOPPED,
        FAILED
    }

    /** {@code result} is the work's own, and {@code error} says why there is none. */
    record Status(
            String phase,
            double done,
            double total,
            List<String> notices,
            @Nullable Object result,
            @Nullable String error) {}

    private final Deque<String> notices = new ArrayDeque<>();
    private final CountDownLatch ended = new CountDownLatch(1);
    private Phase phase = Phase.WORKING;
    private double done;
    private double total;
    private @Nullable Object result;
    private @Nullable String error;
    private volatile boolean stopped;

    /** The work gives nothing if it was stopped before it had a result. */
    void start(String name, Supplier<Optional<?>> work) {
        Threads.start(name, () -> {
            try {
                Optional<?> outcome = work.get();
                end(outcome.isPresent() ? Phase.DONE : Phase.STOPPED, outcome.orElse(null), null);
            } catch (RuntimeException | OutOfMemoryError e) {
                end(Phase.FAILED, null, Studio.explain(e));
            }
        });
    }

    private synchronized void end(Phase last, @Nullable Object outcome, @Nullable String failure) {
        phase = last;
        result = outcome;
        error = failure;
        ended.countDown();
    }

    @Override
    public synchronized boolean reached(double count, double of) {
        done = count;
        total = of;
        return !stopped;
    }

    synchronized void notice(String notice) {
        notices.add(notice);
        if (notices.size() > MOST_NOTICES) {
            notices.remove();
        }
    }

    void stop() {
        stopped = true;
    }

    boolean isStopped() {
        return stopped;
    }

    synchronized boolean isWorking() {
        return phase == Phase.WORKING;
    }

    void stopAndWait() {
        stop();
        Threads.await(() -> ended.await(MILLIS_TO_END, TimeUnit.MILLISECONDS));
    }

    synchronized Status status() {
        return new Status(Text.label(phase), done, total, List.copyOf(notices), result, error);
    }
}
