package org.footfall.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.footfall.evaluation.Metrics;
import org.footfall.io.InputException;
import org.footfall.io.Threads;
import org.footfall.recording.Recording;
import org.footfall.scenario.Scenario;
import org.footfall.sensor.device.Devices;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.footfall.track.PairFile;
import org.footfall.track.Relation;
import org.footfall.track.Scale;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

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

    /** Coherence and interest from any tracker's tracks, scored if there are labels for the pairs. */
    public static RunFolder analyze(
            Path tracksFile, @Nullable Path labelsFile, @Nullable Scenario scenario, RunOptions options) {
        return analyze(tracksFile, Scale.UNSTATED, labelsFile, scenario, options);
    }

    /** The same, for a file that does not say its frame rate or its unit. */
    public static RunFolder analyze(
            Path tracksFile, Scale scale, @Nullable Path labelsFile, @Nullable Scenario scenario, RunOptions options) {
        TrackTable tracks = TrackTable.read(tracksFile, scale);
        if (tracks.size() == 0) {
            throw new InputException(tracksFile, "there are no tracks under the header");
        }
        Map<Long, Relation> labels = labelsFile == null ? null : PairFile.readCoherent(labelsFile, tracks.ids());
        Setup setup = Setup.of(scenario, tracks.side(), options);
        Manifest manifest = Manifest.of(Manifest.Input.TRACKS, tracksFile, false, scenario, setup)
                .withNotices(tracks.notices())
                .withNotices(scenario == null ? List.of() : offTheFloor(tracks, scenario.site()));
        RunFolder folder = RunFolder.create(options, manifest);
        tracks.ids().write(folder.path());
        long[] ticks = tracks.ticks();
        RunProgress pace = new RunProgress(options.progress(), Ticks.seconds(ticks[ticks.length - 1] - ticks[0]));

        try (Analysis analysis = new Analysis(TrackWriter.forEstimates(folder.path()), folder.path(), setup);
                CausalAnalysis causalAnalysis = options.wantsCausalAnalysis()
                        ? new CausalAnalysis(folder.makeFolder(RunFolder.CAUSAL), setup)
                        : null) {
            for (int k = 0; k < ticks.length && pace.reached(Ticks.seconds(ticks[k] - ticks[0])); k++) {
                tracks.play(ticks[k], analysis);
                if (causalAnalysis != null) {
                    tracks.play(ticks[k], causalAnalysis);
                }
            }
        }
        if (!pace.wasStopped()) {
            folder.tables().wrote(folder.path(), tracks);
            setup.conclude(folder);
        }
        return folder.finish(
                pace.end(manifest),
                options,
                labels == null || pace.wasStopped() ? null : Scorer.labels(folder, tracks, labels));
    }

    private static List<String> offTheFloor(TrackTable tracks, Site site) {
        Envelope floor = site.floor().getEnvelopeInternal();
        long outside = IntStream.range(0, tracks.size())
                .filter(row -> !floor.contains(tracks.x(row), tracks.y(row)))
                .count();
        return 2 * outside > tracks.size()
                ? List.of("most of the tracks lie outside the scenario's floor; do both have the same origin and axes?")
                : List.of();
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
