package org.footfall.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.footfall.evaluation.Metrics;
import org.footfall.scan.Scan;
import org.footfall.scenario.Playback;
import org.footfall.scenario.Scenario;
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
    private final @Nullable Perception perception;
    private final @Nullable Analysis onTrueTracks;

    private SimulatedRun(RunFolder folder, Scenario scenario, Setup setup) {
        Path truth = folder.makeFolder(RunFolder.TRUTH);
        tracks = TrackWriter.forTruth(truth);
        playback = scenario.playback();
        pairs = playback != null && playback.pairs() == null ? null : new PairFile(truth);
        interests = playback != null ? null : new InterestFile(truth);
        Rig rig = scenario.rig();
        perception = rig == null ? null : new Perception(folder, rig, setup);
        onTrueTracks =
                rig == null ? null : new Analysis(null, folder.makeFolder(RunFolder.ON_TRUE_TRACKS), setup, null);
    }

    static RunFolder run(Simulation simulation, RunOptions options) {
        Scenario scenario = simulation.scenario();
        double side = scenario.site().side();
        Manifest manifest = Manifest.simulated(scenario, simulation.seed(), options.model(), side)
                .withNotices(scenario.notices());
        Rig rig = scenario.rig();
        if (rig != null) {
            manifest = manifest.withRig(rig)
                    .withNotices(rig.scanners().stream()
                            .filter(scanner -> scanner.device() != null)
                            .map(scanner -> "scanner '" + scanner.id()
                                    + "' was simulated; footfall has no driver for its device")
                            .toList());
        }
        RunFolder folder = RunFolder.create(options.out(), manifest);
        Pace pace = new Pace(options.progress(), scenario.duration());
        try (SimulatedRun run = new SimulatedRun(folder, scenario, new Setup(scenario.site(), side, options))) {
            simulation.listen(run);
            simulation.run(pace::reached);
        }
        if (pace.wasStopped()) {
            return folder.finish(manifest, pace, null);
        }
        return folder.finish(
                manifest,
                pace,
                rig == null
                        ? new Metrics(Metrics.FORMAT, null, null, null, simulation.figures())
                        : Scorer.score(folder.path(), folder.path().resolve(RunFolder.TRUTH), simulation.figures()));
    }

    @Override
    public void truth(long tick, List<Body> bodies, List<Interest> truth, IntPredicate visible) {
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
        Objects.requireNonNull(perception).accept(scan);
    }

    @Override
    public void close() {
        try (tracks;
                pairs;
                interests;
                perception) {
            if (onTrueTracks != null) {
                onTrueTracks.close();
            }
        }
    }
}
