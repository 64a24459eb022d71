package org.footfall.run;

import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.footfall.analysis.scoring.RunScorer;
import org.footfall.control.Controller;
import org.footfall.evaluation.Metrics;
import org.footfall.io.SerialExecutor;
import org.footfall.perception.Analysis;
import org.footfall.perception.CausalListener;
import org.footfall.perception.Perception;
import org.footfall.scan.Scan;
import org.footfall.scenario.Scenario;
import org.footfall.sensor.health.HealthCheck;
import org.footfall.sensor.recording.ScanRecorder;
import org.footfall.site.Rig;
import org.footfall.track.Frame;
import org.footfall.track.Interest;
import org.footfall.track.Pair;
import org.footfall.track.ResultSink;
import org.footfall.truth.Body;
import org.jspecify.annotations.Nullable;

/** Writes a simulation's truth, passes its scans to perception, and scores the one against the other as they come. */
final class SimulatedRun implements Simulation.Listener, AutoCloseable {
    private final @Nullable RunScorer scorer;
    private final TruthLog truth;
    private final @Nullable ScanRecorder recorder;
    private final @Nullable ControlLoop control;
    private final @Nullable PointFile points;
    private final @Nullable Perception perception;
    private final @Nullable Analysis onTrueTracks;
    private final SerialExecutor executor;

    private SimulatedRun(
            RunFolder folder,
            Simulation simulation,
            @Nullable Rig rig,
            Setup setup,
            VisitLog visits,
            @Nullable RunScorer scorer) {
        this.scorer = scorer;
        Scenario scenario = simulation.scenario();
        Function<Function<RunScorer, ResultSink>, ResultSink> scored =
                side -> scorer == null ? ResultSink.NONE : side.apply(scorer);
        Supplier<Controller> controller = scenario.controller();
        control =
                controller == null || rig == null ? null : new ControlLoop(simulation, controller.get(), folder.path());
        recorder = rig == null ? null : setup.recorder(rig, Instant.EPOCH, true);
        points = rig == null ? null : setup.points(rig);
        if (rig == null) {
            perception = null;
            onTrueTracks = null;
        } else {
            Setup heard = control == null ? setup : setup.alsoHeardBy(control);
            // The scans pass the health check as their recording would, but no scanner of theirs fails.
            perception = heard.perception(
                    rig,
                    new HealthCheck(rig, scanner -> false, new HealthCheck.Listener() {}),
                    heard.outputs(
                            folder,
                            scored.apply(RunScorer::finished).and(visits.measured()),
                            scored.apply(RunScorer::causal),
                            points));
            onTrueTracks = new Analysis(
                    null,
                    folder.makeFolder(RunFolder.ON_TRUE_TRACKS),
                    setup.methods(),
                    scored.apply(RunScorer::onTrueTracks));
        }
        truth = new TruthLog(
                folder.makeFolder(RunFolder.TRUTH),
                scenario,
                scored.apply(RunScorer::truth).and(TruthLog.hasInterest(scenario) ? visits.truth() : ResultSink.NONE),
                onTrueTracks == null ? List.of() : List.of(onTrueTracks));
        executor = new SerialExecutor("truth", setup.options().parallel());
    }

    /** With no rig, only the truth is written. */
    static RunFolder run(Simulation simulation, @Nullable Rig rig, List<String> notices, RunOptions options) {
        Scenario scenario = simulation.scenario();
        Setup plain = Setup.of(scenario, 0, options);
        Setup setup = scenario.controller() == null ? plain : plain.alsoHeardBy(new CausalListener() {});
        Manifest manifest = Manifest.simulated(scenario, simulation.seed(), setup)
                .withNotices(notices)
                .withNotices(scenario.notices());
        manifest = rig == null ? manifest : manifest.withRig(rig);
        RunFolder folder = RunFolder.create(options, manifest);
        RunProgress progress = new RunProgress(options.progress(), scenario.duration());
        try (VisitLog visits = new VisitLog(folder, setup);
                RunScorer scorer = rig == null || setup.hasOwnClassifier()
                        ? null
                        : new RunScorer(
                                TruthLog.hasPairs(scenario),
                                TruthLog.hasInterest(scenario),
                                setup.listener() != null)) {
            SimulatedRun run = new SimulatedRun(folder, simulation, rig, setup, visits, scorer);
            try (run) {
                if (options.parallel()) {
                    simulation.useAllProcessors();
                }
                simulation.listen(run);
                simulation.run(progress::reached);
            }
            manifest = run.perception == null ? manifest : manifest.withNotices(run.perception.notices());
            if (progress.wasStopped()) {
                return folder.finish(progress.end(manifest), options, null);
            }
            setup.classify(folder);
            Metrics scores = scorer != null
                    ? scorer.finish()
                    : rig != null
                            ? Scorer.ownFiles(folder.path())
                            : new Metrics(Metrics.FORMAT, null, null, null, null, null);
            return folder.finish(
                    progress.end(manifest),
                    options,
                    new Metrics(
                            Metrics.FORMAT,
                            scores.tracking(),
                            scores.coherence(),
                            scores.interest(),
                            simulation.figures(),
                            visits.finish()));
        }
    }

    @Override
    public void truth(long tick, List<Body> bodies, List<Interest> interests, IntPredicate visible) {
        executor.put(bodies.size(), () -> {
            Frame frame = new Frame(tick, bodies.stream().map(Body::track).toList());
            truth.write(frame, interests, visible);
            if (scorer != null) {
                scorer.bodies(frame, visible);
            }
        });
    }

    @Override
    public void pair(Pair pair) {
        truth.write(pair);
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
        try (truth;
                recorder;
                control;
                points;
                perception;
                onTrueTracks) {
            executor.close();
        }
    }
}
