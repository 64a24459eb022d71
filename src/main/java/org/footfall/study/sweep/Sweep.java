package org.footfall.study.sweep;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.footfall.io.Json;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.report.Report;
import org.footfall.study.batch.Batch;
import org.footfall.study.batch.Effort;
import org.footfall.study.batch.Outcome;
import org.footfall.study.batch.ScoredRun;

/** Runs every variant on every seed, and writes the tables and the report. */
public final class Sweep {
    public static final String RESULTS = "results.csv";
    public static final String SUMMARY = "summary.csv";

    public static final Section KEYS = Plan.KEYS;

    private Sweep() {}

    /** The folder is new or empty, or holds an earlier part of the same sweep. */
    public static Outcome run(Setting root, Path out, Effort effort) {
        Plan plan = Plan.read(root);
        Map<String, Object> definition = Json.map(
                "seeds",
                plan.seeds(),
                "variants",
                plan.variants().stream().map(Variant::fingerprint).toList());

        List<ScoredRun> runs = plan.variants().stream()
                .flatMap(variant -> plan.seeds().stream().map(variant::run))
                .toList();
        Batch.State state = Batch.run(out, definition, runs, 0, effort);
        if (state.missing() > 0) {
            return Outcome.unfinished(state, out.resolve(Report.FILE));
        }
        plan.variants().forEach(variant -> variant.write(out));
        Results results = new Results(plan, state.folder());
        results.writeRuns(out.resolve(RESULTS));
        results.writeSummary(out.resolve(SUMMARY));
        return Outcome.of(
                new SweepReport(plan, results).findings(out, state.failures()),
                out.resolve(Report.FILE),
                state.failures());
    }
}
