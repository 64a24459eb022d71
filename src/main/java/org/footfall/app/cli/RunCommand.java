package org.footfall.app.cli;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.footfall.io.InputException;
import org.footfall.run.Footfall;
import org.footfall.scenario.Scenario;
import org.footfall.site.Rig;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "run",
        description =
                "Runs a scenario on its attached scanners, or else simulates it: crowd, lasers, perception, scores and report.")
final class RunCommand implements Callable<Integer> {
    enum Input {
        AUTO,
        SIMULATED,
        LIVE
    }

    @Mixin
    private ScenarioOptions chosen;

    @Option(
            names = "--input",
            paramLabel = "auto|simulated|live",
            description = "Default: auto, which is live if a device of the rig answers.")
    private Input input = Input.AUTO;

    @Option(names = "--scans", description = "Records the scans in scans.mcap.")
    private boolean scans;

    @Mixin
    private Job job;

    @Override
    public Integer call() {
        Scenario scenario = chosen.load();
        Rig rig = scenario.rig();
        if (rig == null && (input == Input.LIVE || scans)) {
            throw new InputException(
                    chosen.file, (scans ? "--scans" : "--input live") + " needs a scenario with a 'rig'");
        }
        job.tell(scenario.notices());
        return job.run(chosen.file, scans, options -> switch (input) {
            case AUTO -> Footfall.run(scenario, chosen.seed, options);
            case SIMULATED -> Footfall.simulate(scenario, chosen.seed, options);
            case LIVE -> Footfall.live(Objects.requireNonNull(rig), scenario, scenario.duration(), options);
        });
    }
}
