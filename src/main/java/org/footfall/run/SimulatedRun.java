package org.footfall.run;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.footfall.analysis.visits.Visits;
import org.footfall.control.Controller;
import org.footfall.evaluation.Metrics;
import org.footfall.io.SerialExecutor;
import org.footfall.io.Threads;
import org.footfall.scan.Scan;
import org.footfall.scenario.Playback;
import org.footfall.scenario.Scenario;
import org.footfall.sensor.recording.ScanRecorder;
import org.footfall.site.Rig;
import org.footfall.track.Frame;
import org.footfall.track.Interest;
import org.footfall.track.InterestFile;
import org.footfall.track.Pair;
import org.footfall.track.PairFile;
import org.footfall.track.TrackWriter;
import org.footfall.truth.Body;
import org.jspecify.annotations.Nullable;

/** Writes a simulation's truth, passes its scans to perception, and scores the one against the other. */
final class SimulatedRun implements Simulation.Listener, AutoCloseable {
    private final @Nullable Playback playback;
    private final TrackWriter tracks;
    private final @Nullable PairFile pairs;
    private final @Nullable InterestFile interests;
    private final @Nullable ScanRecorder recorder;
    private final @Nullable ControlLoop steering;
    private final @Nullable Perception perception;
    private final @Nullable Analysis onTrueTracks;
    private final SerialExecutor executor;

    private SimulatedRun(RunFolder folder, Simulation simulation, @Nullable Rig rig, Setup setup) {
        Scenario scenario = simulation.scenario();
        Supplier<Controller> controller = scenario.controller();
        steering =
                controller == null || rig == null ? null : new ControlLoop(simulation, controller.get(), folder.path());
        Path truth = folder.makeFolder(RunFolder.TRUTH);
        tracks = TrackWriter.forTruth(truth);
        playback = scenario.playback();
        pairs = playback != null && playback.pairs() == null ? null : new PairFile(truth);
        interests = playback != null ? null : new InterestFile(truth);
        recorder = rig == null ? null : setup.recorder(rig, Instant.EPOCH, true);
        perception = rig == null
                ? null
                : new Perception(folder, rig, steering == null ? setup : setup.alsoHeardBy(steering));
        onTrueTracks = rig == null ? null : new Analysis(null, folder.makeFolder(RunFolder.ON_TRUE_TRACKS), setup);
        executor = new SerialExecutor("truth", setup.options().parallel());
    }

    /** With no rig, only the truth is written. */
    static RunFolder run(Simulation simulation, @Nullable Rig rig, List<String> notices, RunOptions options) {
        Scenario scenario = simulation.scenario();
        Setup setup = Setup.of(
                scenario,
                0,
                scenario.controller() == null || options.observer() != null
                        ? options
                        : options.withObserver(new Observer() {}));
        Manifest manifest = Manifest.simulated(scenario, simulation.seed(), setup)
                .withNotices(notices)
                .withNotices(scenario.notices());
        manifest = rig == null ? manifest : manifest.withRig(rig);
        RunFolder folder = RunFolder.create(options, manifest);
        RunProgress pace = new RunProgress(options.progress(), scenario.duration());
        try (SimulatedRun run = new SimulatedRun(folder, simulation, rig, setup)) {
            if (options.parallel()) {
                simulation.useAllProcessors();
            }
            simulation.listen(run);
            simulation.run(pace::reached);
        }
        if (pace.wasStopped()) {
            return folder.finish(pace.end(manifest), options, null);
        }
        Tables tables = folder.tables();
        setup.classify(folder);
        Supplier<@Nullable Visits> visits =
                Threads.later(options.parallel(), () -> tables.visits(folder.path(), scenario.site()));
        Metrics metrics = rig == null
                ? new Metrics(Metrics.FORMAT, null, null, null, simulation.figures(), null)
                : new Scorer(tables, options.parallel())
                        .score(folder.path(), folder.path().resolve(RunFolder.TRUTH), simulation.figures());
        return folder.finish(pace.end(manifest), options, metrics.with(visits.get()));
    }

    @Override
    public void truth(long tick, List<Body> bodies, List<Interest> truth, IntPredicate visible) {
        executor.put(bodies.size(), () -> write(tick, bodies, truth, visible));
    }

    private void write(long tick, List<Body> bodies, List<Interest> truth, IntPredicate visible) {
        Frame frame = new Frame(tick, bodies.stream().map(Body::track).toList());
        tracks.writeTruth(frame, visible);
        truth.forEach(interest -> Objects.requireNonNull(interests).write(interest));
        if (onTrueTracks != null) {
            onTrueTracks.frame(frame, id -> mayReturn(id, tick));
        }
    }

    /** Recorded paths may have gaps. */
    private boolean mayReturn(int id, long tick) {
        return playback != null
                && playback.tracks()
                                .tick(Objects.requireNonNull(playback.tracks()
                                                        .spans()
                                                        .get(id))
                                                .to()
                                        - 1)
                        > tick;
    }

    @Override
    public void pair(Pair pair) {
        Objects.requireNonNull(pairs).write(pair);
    }

    @Override
    public void scan(Scan scan) {
        Scan recorded = scan.asRecorded();
        if (perception != null) {
            perception.accept(recorded);
        }
        if (recorder != null) {
            recorder.write(recorded);
        }
    }

    @Override
    public void close() {
        try (tracks;
                pairs;
                interests;
                recorder;
                steering;
                perception;
                onTrueTracks) {
            executor.close();
        }
    }
}
