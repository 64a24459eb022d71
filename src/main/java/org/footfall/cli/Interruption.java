package org.footfall.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** While open, turns Ctrl-C into a request to stop, and holds the JVM until the files are closed. */
final class Interruption implements AutoCloseable {
    private static final int MOST_SECONDS = 600;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook = new Thread(this::hold);
    private volatile boolean happened;
    private volatile boolean succeeded;

    Interruption() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    boolean happened() {
        return happened;
    }

    /** The work is whole, so the exit status is 0 even after Ctrl-C. */
    void succeed() {
        succeeded = true;
    }

    private void hold() {
        happened = true;
        try {
            if (!closed.await(MOST_SECONDS, TimeUnit.SECONDS)) {
                System.err.println("footfall: interrupted; the run is marked incomplete");
            } else if (succeeded) {
                Runtime.getRuntime().halt(0);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        closed.countDown();
        if (!happened) {
            Runtime.getRuntime().removeShutdownHook(hook);
        }
    }
}
