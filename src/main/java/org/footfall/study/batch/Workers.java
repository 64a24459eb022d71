package org.footfall.study.batch;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.footfall.io.Threads;
import org.jspecify.annotations.Nullable;

/** Does pieces of work on some threads of this machine. */
final class Workers {
    private static final long MILLIS_BETWEEN_LOOKS = 50;

    private Workers() {}

    /** {@code goOn} is told how many are done. When it says no, or a piece throws, the others are interrupted and waited for. */
    public static <T> void forEach(List<T> pieces, int threads, Consumer<T> work, IntPredicate goOn) {
        AtomicInteger next = new AtomicInteger();
        AtomicInteger done = new AtomicInteger();
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        Runnable worker = () -> {
            try {
                for (int k = next.getAndIncrement(); k < pieces.size(); k = next.getAndIncrement()) {
                    work.accept(pieces.get(k));
                    done.incrementAndGet();
                }
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
            }
        };
        List<Thread> pool = IntStream.range(0, Math.min(threads, pieces.size()))
                .mapToObj(k -> Threads.start("worker " + k, worker))
                .toList();
        for (int seen = 0;
                goOn.test(seen)
                        && seen < pieces.size()
                        && failure.get() == null
                        && !Thread.currentThread().isInterrupted();
                seen = done.get()) {
            Threads.await(() -> pool.stream()
                    .filter(Thread::isAlive)
                    .findFirst()
                    .orElse(pool.get(0))
                    .join(MILLIS_BETWEEN_LOOKS));
        }
        Throwable first = failure.get();
        next.set(pieces.size());
        boolean interrupted = Thread.interrupted();
        pool.forEach(Thread::interrupt);
        pool.forEach(thread -> Threads.await(thread::join));
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        if (first != null) {
            ExceptionUtils.rethrow(first);
        }
    }
}
