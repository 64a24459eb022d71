package org.footfall.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.footfall.recording.Recording;
import org.footfall.run.Footfall;
import org.footfall.scenario.Scenario;
import org.footfall.site.Rig;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "track", description = "Runs perception on recorded scans.")
final class TrackCommand implements Callable<Integer> {
    @Parameters(paramLabel = "RECORDING", description = "A ROS 1 bag, or a ROS 2 sqlite3 bag's folder or .db3 file.")
    private Path file;

    @Option(names = "--rig", paramLabel = "FILE", description = "Where the scanners stood. One scanner needs none.")
    private @Nullable Path rigFile;

    @Option(
            names = "--scenario",
            paramLabel = "FILE",
            description = "Gives the floor, doors and exhibits, and a rig if it has one.")
    private @Nullable Path scenarioFile;

    @Mixin
    private Job job;

    @Override
    public Integer call() {
        Scenario scenario = scenarioFile == null ? null : Scenario.load(scenarioFile);
        Rig rig = rigFile != null ? Rig.load(rigFile) : scenario == null ? null : scenario.rig();
        return job.run(file, options -> Footfall.track(new Recording(file, rig), scenario, options));
    }
}
