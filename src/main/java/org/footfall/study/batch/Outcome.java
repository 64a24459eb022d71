package org.footfall.study.batch;

import java.nio.file.Path;
import java.util.List;
import org.footfall.report.Findings;
import org.jspecify.annotations.Nullable;

/**
 * What a command made of a job.
 *
 * @param findings null while runs are missing, as when other shards are still at work
 * @param failures what went wrong, a line each
 */
public record Outcome(@Nullable Findings findings, Path page, List<String> failures, int missing) {
    public static Outcome unfinished(Batch.State state, Path page) {
        return new Outcome(null, page, state.failures(), state.missing());
    }

    /** Writes the page. */
    public static Outcome of(Findings findings, Path page, List<String> failures) {
        findings.write(page);
        return new Outcome(findings, page, failures, 0);
    }
}
