package org.footfall.study.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.io.Output;
import org.footfall.io.Text;

/** Works through a job's tasks, and leaves alone those that an earlier command finished. */
public final class Batch {
    public static final int MOST_RUNS = 1_000_000;

    /**
     * How the whole job stands.
     *
     * @param failures the run and the cause, for each that failed
     * @param missing runs that are left to other shards, or to the next command
     */
    public record State(JobFolder folder, int finished, List<String> failures, int missing) {}

    private Batch() {}

    /** {@code definition} is all that the results depend on. {@code bytes} is what one run is expected to need. */
    public static State run(
            Path out, Map<String, Object> definition, List<? extends Task> tasks, long bytes, Effort effort) {
        boolean resumed = Files.exists(out.resolve(JobFolder.FILE));
        JobFolder planned = new JobFolder(out.toAbsolutePath().toString());
        List<Task> share = IntStream.range(0, tasks.size())
                .filter(k -> k % effort.shards() == effort.shard() - 1)
                .<Task>mapToObj(tasks::get)
                .toList();
        List<Task> left =
                share.stream().filter(task -> !planned.isFinished(task)).toList();
        if (resumed) {
            JobFolder.open(out, definition);
            left.forEach(planned::reset);
        }
        effort.notices()
                .accept("Runs to do: " + left.size() + " of " + tasks.size()
                        + (bytes == 0 ? "" : "; " + room(out, bytes * left.size())));
        JobFolder folder = JobFolder.open(out, definition);
        int before = share.size() - left.size();
        IntPredicate goOn = done -> effort.progress().reached(before + done, share.size());
        if (System.getProperty("spark.master") == null) {
            Workers.forEach(left, effort.threads(), folder::attempt, goOn);
        } else if (!left.isEmpty()) {
            Cluster.run(left, folder, goOn);
        }
        List<String> failures = tasks.stream()
                .flatMap(task -> folder.failure(task).map(cause -> task.name() + ": " + cause).stream())
                .toList();
        int finished = (int) tasks.stream().filter(folder::isFinished).count();
        if (tasks.stream().allMatch(folder::isSettled)) {
            folder.tidy();
        }
        return new State(folder, finished, failures, tasks.size() - finished - failures.size());
    }

    /** Says what the runs will take, and refuses them if the disk has much less. */
    private static String room(Path out, long needed) {
        long free = Stream.iterate(out.toAbsolutePath(), Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElseThrow()
                .toFile()
                .getUsableSpace();
        String both = "expected size about " + Text.bytes(needed) + ", with " + Text.bytes(free) + " free";
        if (0.8 * needed > free) {
            throw Output.unwritable(out, new IOException("not enough space on the disk: " + both));
        }
        return both;
    }
}
