package org.footfall.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.commons.io.FilenameUtils;
import org.footfall.io.Bounds;
import org.footfall.recording.Recording;
import org.footfall.run.Footfall;
import org.footfall.scenario.Scenario;
import org.footfall.site.Rig;
import org.footfall.track.Scale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "track",
        description = "Runs perception on recorded scans, on attached scanners, or on a detector's points.")
final class TrackCommand implements Callable<Integer> {
    private static final Bounds DURATION = new Bounds(0.1, 1e8);

    @Spec
    private CommandSpec command;

    @Parameters(
            paramLabel = "RECORDING",
            arity = "0..1",
            description =
                    "An MCAP file, a ROS 1 bag, a ROS 2 bag's folder or .db3 file, or a .csv, .tsv or .txt file of detections.")
    private @Nullable Path file;

    @Option(
            names = "--live",
            description = "Uses the devices that the rig names, and never anything else. Ctrl-C finishes the run.")
    private boolean live;

    @Option(
            names = "--rig",
            paramLabel = "FILE",
            description =
                    "Where the scanners stand. A recording with one scanner, or with static transforms, needs none.")
    private @Nullable Path rigFile;

    @Option(
            names = "--scenario",
            paramLabel = "FILE",
            description = "Gives the floor, doors and exhibits, and a rig if it has one.")
    private @Nullable Path scenarioFile;

    @Option(names = "--duration", paramLabel = "S", description = "With --live: stops after so many seconds.")
    private @Nullable Double duration;

    @Option(names = "--scans", description = "With --live: records the scans in scans.mcap.")
    private boolean scans;

    @Mixin
    private ScaleOptions scale;

    @Mixin
    private Job job;

    @Override
    public Integer call() {
        Path recording = file;
        if (live == (recording != null)) {
            throw misused("give either a RECORDING or --live");
        }
        if (!live && (duration != null || scans)) {
            throw misused("--duration and --scans go with --live");
        }
        Scenario scenario = scenarioFile == null ? null : FileKind.scenario(scenarioFile, List.of());
        if (recording != null
                && FilenameUtils.isExtension(recording.toString().toLowerCase(Locale.ROOT), "csv", "tsv", "txt")) {
            if (rigFile != null) {
                throw misused("--rig goes with scans, and not with detections");
            }
            return job.run(
                    recording, false, options -> Footfall.trackDetections(recording, scale.scale(), scenario, options));
        }
        if (!scale.scale().equals(Scale.UNSTATED)) {
            throw misused("--frame-rate and --unit go with a file of detections");
        }
        Rig rig = rigFile != null ? FileKind.rig(rigFile) : scenario == null ? null : scenario.rig();
        if (recording != null) {
            return job.run(
                    recording, false, options -> Footfall.track(new Recording(recording, rig), scenario, options));
        }
        if (rig == null) {
            throw misused("--live needs --rig FILE");
        }
        DURATION.check("--duration", duration);
        double seconds = Objects.requireNonNullElse(duration, Double.POSITIVE_INFINITY);
        return job.run(Path.of("live"), scans, options -> Footfall.live(rig, scenario, seconds, options));
    }

    private ParameterException misused(String how) {
        return new ParameterException(command.commandLine(), how);
    }
}
