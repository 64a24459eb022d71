package org.footfall.io;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Background threads that never keep the program alive. */
public final class Threads {
    /** Something that blocks. */
    public interface Wait {
        void run() throws InterruptedException;
    }

    private Threads() {}

    static Thread unstarted(String name, Runnable work) {
        Thread thread = new Thread(work, "footfall " + name);
        thread.setDaemon(true);
        return thread;
    }

    public static Thread start(String name, Runnable work) {
        Thread thread = unstarted(name, work);
        thread.start();
        return thread;
    }

    /** Begins some work on a thread of its own or, unless {@code parallel}, does it at once. What it throws is thrown with the result. */
    public static <T extends @Nullable Object> Supplier<T> later(boolean parallel, Supplier<T> work) {
        CompletableFuture<T> future =
                CompletableFuture.supplyAsync(work, parallel ? task -> start("task", task) : Runnable::run);
        return () -> resultOf(future);
    }

    static <T extends @Nullable Object> T resultOf(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException e) {
            return ExceptionUtils.rethrow(e.getCause());
        }
    }

    /** An interruption ends the wait, and stays set for the caller to see. */
    public static void await(Wait wait) {
        try {
            wait.run();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
