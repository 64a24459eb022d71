package org.footfall.io;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * Does pieces of work in the order in which they were put, on a thread of its own, and never falls far behind. What a
 * piece throws is thrown again by a later {@link #put}, or by {@link #close}.
 */
public final class SerialExecutor implements AutoCloseable {
    /** Pieces are handed over in loads of this weight, since each handing over costs microseconds. */
    private static final int LOAD = 2000;

    private static final int MOST_LOADS = 8;

    private final @Nullable ExecutorService thread;
    private final Deque<CompletableFuture<Void>> underWay = new ArrayDeque<>();
    private CompletableFuture<Void> latest = CompletableFuture.completedFuture(null);
    private List<Runnable> load = new ArrayList<>();
    private int weight;
    private boolean hasThrown;

    /** Unless it is {@code parallel}, each piece is done at once, by the thread that puts it. */
    public SerialExecutor(String name, boolean parallel) {
        thread = parallel ? Executors.newSingleThreadExecutor(work -> Threads.unstarted(name, work)) : null;
    }

    /** {@code size} is what the piece holds in memory, counted in bodies or the like. */
    public void put(int size, Runnable piece) {
        if (thread == null) {
            piece.run();
            return;
        }
        load.add(piece);
        weight += 1 + size;
        if (weight >= LOAD) {
            send(thread, MOST_LOADS);
        }
    }

    private void send(Executor to, int mostWaiting) {
        List<Runnable> pieces = load;
        load = new ArrayList<>();
        weight = 0;
        latest = latest.thenRunAsync(() -> runAll(pieces), to);
        underWay.add(latest);
        hasThrown = true;
        while (underWay.size() > mostWaiting) {
            Threads.resultOf(underWay.remove());
        }
        hasThrown = false;
    }

    private static void runAll(List<Runnable> pieces) {
        for (Runnable piece : pieces) {
            piece.run();
        }
    }

    /** Waits until all is done. */
    @Override
    public void close() {
        if (thread != null) {
            try {
                if (!hasThrown) {
                    send(thread, 0);
                }
            } finally {
                thread.shutdown();
            }
        }
    }
}
