package org.footfall.study.batch;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Json;
import org.footfall.io.Output;
import org.footfall.io.Yaml;
import org.footfall.run.Footfall;
import org.footfall.run.Model;
import org.footfall.run.RunOptions;
import org.footfall.scenario.Scenario;

/** A simulated run of which only the scores are kept. The scenario and the model are YAML. */
public record ScoredRun(String name, String scenario, String model, long seed) implements Task {
    @Override
    public void run(Path folder) {
        Output.write(folder.resolve(Metrics.FILE), Json.pretty(metrics(folder.resolve("run"))));
    }

    /** Once it is finished. */
    public Map<String, Double> scores(JobFolder job) {
        return Scores.of(Json.read(job.of(this).resolve(Metrics.FILE), Metrics.class));
    }

    /** Works in a new folder, which is gone afterwards. */
    private Metrics metrics(Path scratch) {
        try {
            return Footfall.simulate(
                            Scenario.parse(scenario),
                            seed,
                            RunOptions.plainInto(scratch).with(Model.read("model", Yaml.parse("model", model))))
                    .metrics()
                    .orElseThrow(CancellationException::new);
        } finally {
            Output.discard(scratch);
        }
    }
}
