package org.footfall.study.batch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.function.IntPredicate;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;

/** Gives tasks to Spark. It is loaded only under {@code spark-submit}. Spark repeats the tasks of a worker that is lost. */
final class Cluster {
    private static final int MOST_PARTITIONS = 20_000;
    private static final long MILLIS_BETWEEN_LOOKS = 500;

    private Cluster() {}

    static void run(List<Task> tasks, JobFolder folder, IntPredicate goOn) {
        // Spark has other versions of our libraries, and another zstd writes other bytes.
        SparkConf settings = new SparkConf().setAppName("footfall").set("spark.executor.userClassPathFirst", "true");
        try (JavaSparkContext spark = new JavaSparkContext(settings)) {
            JavaFutureAction<Void> job = spark.parallelize(tasks, Math.min(tasks.size(), MOST_PARTITIONS))
                    .foreachAsync(task -> folder.attempt(task));
            Set<Task> left = new HashSet<>(tasks);
            do {
                Thread.sleep(MILLIS_BETWEEN_LOOKS);
                left.removeIf(folder::isSettled);
            } while (goOn.test(tasks.size() - left.size()) && !job.isDone());
            if (job.isDone()) {
                job.get();
            }
        } catch (ExecutionException e) {
            throw new UncheckedIOException(
                    "Spark gave up: "
                            + ExceptionUtils.getRootCauseMessage(e)
                                    .lines()
                                    .findFirst()
                                    .orElse(""),
                    new IOException(e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
