package org.footfall.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.footfall.coherence.PairModel;
import org.footfall.evaluation.Metrics;
import org.footfall.io.InputException;
import org.footfall.recording.Recording;
import org.footfall.scenario.Scenario;
import org.footfall.site.Site;
import org.footfall.track.PairFile;
import org.footfall.track.Relation;
import org.footfall.track.Scale;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** What footfall does, for Java programs. Wrong input throws {@link InputException} before anything is written. */
public final class Footfall {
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
        return SimulatedRun.run(simulation, options);
    }

    /** Perception on recorded scans. A scenario adds the floor, and the exhibits and doors as targets of interest. */
    public static RunFolder track(Recording recording, @Nullable Scenario scenario, RunOptions options) {
        Site site = scenario == null ? null : scenario.site();
        double side = site == null ? PairModel.PAPER_SIDE : site.side();
        Manifest manifest = Manifest.of(Manifest.Input.RECORDING, recording.path(), scenario, options.model(), side)
                .withRig(recording.rig())
                .withStart(recording.start())
                .withNotices(recording.notices());
        RunFolder folder = RunFolder.create(options.out(), manifest);
        Pace pace = new Pace(options.progress(), recording.duration());
        long late;
        try (Perception perception = new Perception(folder, recording.rig(), new Setup(site, side, options))) {
            recording.play(scan -> {
                perception.accept(scan);
                return pace.reached(scan.time());
            });
            late = perception.lateScans();
        }
        List<String> notices = late == 0
                ? List.of()
                : List.of(
                        late + " scans were over 0.3 s out of order and were not used; do the scanners share a clock?");
        return folder.finish(manifest.withNotices(notices), pace, null);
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
        Map<Long, Relation> labels = labelsFile == null ? null : PairFile.readCoherent(labelsFile);
        Site site = scenario == null ? null : scenario.site();
        double side = site == null ? tracks.side() : site.side();
        Manifest manifest = Manifest.of(Manifest.Input.TRACKS, tracksFile, scenario, options.model(), side);
        RunFolder folder = RunFolder.create(options.out(), manifest);
        long[] ticks = tracks.ticks();
        Pace pace = new Pace(options.progress(), Ticks.seconds(ticks[ticks.length - 1] - ticks[0]));
        Setup setup = new Setup(site, side, options);
        try (Analysis analysis = new Analysis(TrackWriter.forEstimates(folder.path()), folder.path(), setup, null);
                Commentary commentary =
                        options.wantsCommentary() ? new Commentary(folder.makeFolder(RunFolder.CAUSAL), setup) : null) {
            for (int k = 0; k < ticks.length && pace.reached(Ticks.seconds(ticks[k] - ticks[0])); k++) {
                tracks.play(ticks[k], analysis);
                if (commentary != null) {
                    tracks.play(ticks[k], commentary);
                }
            }
        }
        return folder.finish(
                manifest, pace, labels == null || pace.wasStopped() ? null : Scorer.labels(folder, tracks, labels));
    }

    /** Scores any tracker's output. Each path is a folder with {@code tracks.csv}, or such a file itself. */
    public static Metrics score(Path estimates, Path truth) {
        return Scorer.score(estimates, truth, null);
    }
}
