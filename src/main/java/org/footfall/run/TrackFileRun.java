package org.footfall.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.footfall.analysis.scoring.PairEvaluation;
import org.footfall.analysis.scoring.TrackEvaluation;
import org.footfall.evaluation.Metrics;
import org.footfall.io.InputException;
import org.footfall.perception.Analysis;
import org.footfall.perception.CausalAnalysis;
import org.footfall.perception.CausalListener;
import org.footfall.scenario.Scenario;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.PairFile;
import org.footfall.track.Relation;
import org.footfall.track.ResultSink;
import org.footfall.track.Scale;
import org.footfall.track.Snapshot;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.footfall.track.TrackFile;
import org.footfall.track.TrackSink;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** Pairs and interest from any tracker's file of tracks, in one pass. */
final class TrackFileRun implements TrackSink, AutoCloseable {
    private final Analysis analysis;
    private final @Nullable CausalAnalysis causal;
    /** Knows who was there together, where labels are to be scored. */
    private final @Nullable TrackEvaluation together;

    private final @Nullable Envelope floor;
    private long rows;
    private long rowsOutside;

    private TrackFileRun(RunFolder folder, Setup setup, ResultSink results, @Nullable TrackEvaluation together) {
        this.together = together;
        CausalListener listener = setup.listener();
        Site site = setup.site();
        floor = site == null ? null : site.floor().getEnvelopeInternal();
        analysis = new Analysis(TrackWriter.forEstimates(folder.path()), folder.path(), setup.methods(), results);
        causal = listener == null
                ? null
                : new CausalAnalysis(folder.makeFolder(RunFolder.CAUSAL), setup.methods(), listener, ResultSink.NONE);
    }

    static RunFolder run(
            Path file, Scale scale, @Nullable Path labelsFile, @Nullable Scenario scenario, RunOptions options) {
        try (TrackFile tracks = TrackFile.open(file, scale);
                TrackEvaluation together =
                        labelsFile == null ? null : new TrackEvaluation(Ticks.SECONDS, false, false, false)) {
            if (tracks.isEmpty()) {
                throw new InputException(file, "there are no tracks under the header");
            }
            Map<Long, Relation> labels = labelsFile == null ? null : PairFile.readCoherent(labelsFile, tracks.ids());
            Setup setup = Setup.of(scenario, tracks.side(), options);
            Manifest manifest = Manifest.of(Manifest.Input.TRACKS, file, false, scenario, setup)
                    .withNotices(tracks.notices());
            RunFolder folder = RunFolder.create(options, manifest);
            tracks.ids().write(folder.path());
            long first = Ticks.nearest(tracks.start());
            RunProgress progress = new RunProgress(options.progress(), tracks.end() - tracks.start());
            try (VisitLog visits = new VisitLog(folder, setup)) {
                try (TrackFileRun run = new TrackFileRun(folder, setup, visits.measured(), together)) {
                    tracks.play(run, tick -> progress.reached(Ticks.seconds(tick - first)));
                    manifest = manifest.withNotices(run.notices());
                }
                if (progress.wasStopped()) {
                    return folder.finish(progress.end(manifest), options, null);
                }
                setup.classify(folder);
                visits.finish();
            }
            return folder.finish(
                    progress.end(manifest),
                    options,
                    labels == null || together == null ? null : score(folder, labels, together));
        }
    }

    /** Keeps the labels in the run's folder, and scores its pairs against them. */
    private static Metrics score(RunFolder folder, Map<Long, Relation> labels, TrackEvaluation together) {
        PairFile.writeLabels(folder.makeFolder(RunFolder.TRUTH), labels);
        together.finish();
        Map<Long, Relation> found = PairFile.readCoherent(folder.path().resolve(PairFile.FILE));
        return new Metrics(
                Metrics.FORMAT,
                null,
                new PairEvaluation(labels, found, together.ofTruth()).scores(null),
                null,
                null,
                null);
    }

    @Override
    public void frame(Frame frame) {
        analysis.frame(frame);
        if (causal != null) {
            causal.frame(frame);
        }
        if (together != null) {
            together.truth(Snapshot.of(frame, id -> true));
            together.tracks(Snapshot.of(new Frame(frame.tick(), List.of()), id -> true));
        }
        for (Track track : frame.tracks()) {
            rows++;
            rowsOutside += floor != null && !floor.contains(track.x(), track.y()) ? 1 : 0;
        }
    }

    @Override
    public void ended(int id) {
        analysis.ended(id);
        if (causal != null) {
            causal.ended(id);
        }
    }

    private List<String> notices() {
        return 2 * rowsOutside > rows
                ? List.of("most of the tracks lie outside the scenario's floor; do both have the same origin and axes?")
                : List.of();
    }

    @Override
    public void close() {
        try (causal) {
            analysis.close();
        }
    }
}
