package org.footfall.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.footfall.evaluation.Metrics;
import org.footfall.io.InputException;
import org.footfall.io.Threads;
import org.footfall.recording.Recording;
import org.footfall.scenario.Scenario;
import org.footfall.sensor.device.Devices;
import org.footfall.site.Rig;
import org.footfall.track.Scale;
import org.jspecify.annotations.Nullable;

/** What footfall does, for Java programs. Wrong input throws {@link InputException} before anything is written. */
public final class Footfall {
    private static final long MILLIS_BETWEEN_LOOKS = 50;

    private Footfall() {}

    public static String version() {
        return Objects.requireNonNullElse(Footfall.class.getPackage().getImplementationVersion(), "unpackaged");
    }

    /** The main job: crowd, lasers, perception and scores. */
    public static RunFolder simulate(Scenario scenario, long seed, RunOptions options) {
        return simulate(new Simulation(scenario, seed), options);
    }

    /** The same, for a simulation on whose schedule the caller has put something of their own. */
    public static RunFolder simulate(Simulation simulation, RunOptions options) {
        return SimulatedRun.run(simulation, simulation.scenario().rig(), List.of(), options);
    }

    /** Writes only the truth. The scans go to the simulation's listeners. */
    public static RunFolder simulateTruth(Simulation simulation, RunOptions options) {
        return SimulatedRun.run(simulation, null, List.of(), options);
    }

    /** Runs on the devices that the scenario's rig names if any of them answers. If none does, it says so and simulates. */
    public static RunFolder run(Scenario scenario, long seed, RunOptions options) {
        Rig rig = scenario.rig();
        if (rig == null || !rig.hasDevices()) {
            return simulate(scenario, seed, options);
        }
        RunFolder.checkFree(options.out());
        String notice;
        try (Devices devices = Devices.connect(rig)) {
            if (devices.anyAnswered()) {
                return new LiveRun(devices, scenario.duration(), options).run(scenario);
            }
            notice = "this run is simulated, since no device answered; tried " + tried(devices);
        }
        options.notices().accept(notice);
        return SimulatedRun.run(new Simulation(scenario, seed), rig, List.of(notice), options);
    }

    /**
     * Perception on the devices that a rig names, and never on anything else. It goes on for some seconds, which may be
     * infinite, or until the options' progress says no, which ends it properly.
     */
    public static RunFolder live(Rig rig, @Nullable Scenario scenario, double duration, RunOptions options) {
        try (Devices devices = connect(rig, options)) {
            if (!devices.anyAnswered()) {
                throw new InputException("no device answered", "tried " + tried(devices));
            }
            return new LiveRun(devices, duration, options).run(scenario);
        }
    }

    /** Waits until a device answers, and then starts a new live run. Empty if the options' progress ends the wait. */
    public static Optional<RunFolder> liveWhenAttached(
            Rig rig, @Nullable Scenario scenario, double duration, RunOptions options) {
        try (Devices devices = connect(rig, options)) {
            while (!devices.anyAnswered()) {
                if (!options.progress().reached(0, duration)
                        || Thread.currentThread().isInterrupted()) {
                    return Optional.empty();
                }
                Threads.await(() -> Thread.sleep(MILLIS_BETWEEN_LOOKS));
            }
            return Optional.of(new LiveRun(devices, duration, options).run(scenario));
        }
    }

    private static Devices connect(Rig rig, RunOptions options) {
        if (!rig.hasDevices()) {
            throw new InputException("the rig", "no scanner has a 'device', so there is nothing to run on");
        }
        RunFolder.checkFree(options.out());
        return Devices.connect(rig);
    }

    private static String tried(Devices devices) {
        return devices.statuses().stream()
                .map(status -> "'" + status.scanner() + "' at " + status.address() + " (" + status.trouble() + ")")
                .collect(Collectors.joining(", "));
    }

    /** Perception on recorded scans. A scenario adds the floor, and the exhibits and doors as targets of interest. */
    public static RunFolder track(Recording recording, @Nullable Scenario scenario, RunOptions options) {
        return RecordedRun.run(recording, scenario, options);
    }

    /** Tracks, coherence and interest from a CSV file of a detector's points. */
    public static RunFolder trackDetections(Path file, Scale scale, @Nullable Scenario scenario, RunOptions options) {
        return DetectionRun.run(file, scale, scenario, options);
    }

    /** Coherence and interest from any tracker's tracks, scored if there are labels for the pairs. */
    public static RunFolder analyze(
            Path tracksFile, @Nullable Path labelsFile, @Nullable Scenario scenario, RunOptions options) {
        return analyze(tracksFile, Scale.UNSTATED, labelsFile, scenario, options);
    }

    /** The same, for a file that does not say its frame rate or its unit. */
    public static RunFolder analyze(
            Path tracksFile, Scale scale, @Nullable Path labelsFile, @Nullable Scenario scenario, RunOptions options) {
        return TrackFileRun.run(tracksFile, scale, labelsFile, scenario, options);
    }

    /** Scores any tracker's output. Each path is a folder with {@code tracks.csv}, or such a file itself. */
    public static Metrics score(Path estimates, Path truth) {
        return score(estimates, Scale.UNSTATED, truth);
    }

    /** The same, for estimates that do not say their frame rate or their unit. */
    public static Metrics score(Path estimates, Scale scale, Path truth) {
        return Scorer.files(estimates, scale, truth);
    }
}
