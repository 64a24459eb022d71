package org.footfall.study.batch;

import java.util.function.Consumer;
import org.footfall.run.RunOptions;

/**
 * How a job is to be worked on. None of it changes the results.
 *
 * @param shard which of {@code shards} equal parts to do, from 1
 * @param progress hears how many of this part's runs are done, and says whether to go on
 */
public record Effort(int threads, int shard, int shards, RunOptions.Progress progress, Consumer<String> notices) {
    public static Effort allCores() {
        return new Effort(Runtime.getRuntime().availableProcessors(), 1, 1, (done, total) -> true, notice -> {});
    }

    public Effort withThreads(int count) {
        return new Effort(count, shard, shards, progress, notices);
    }

    public Effort withShard(int which, int of) {
        return new Effort(threads, which, of, progress, notices);
    }

    public Effort heardBy(RunOptions.Progress onProgress, Consumer<String> onNotice) {
        return new Effort(threads, shard, shards, onProgress, onNotice);
    }
}
