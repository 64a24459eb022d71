package org.footfall.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.footfall.analysis.scoring.Evaluation;
import org.footfall.analysis.scoring.Judgements;
import org.footfall.analysis.scoring.TrackEvaluation;
import org.footfall.evaluation.Metrics;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.footfall.track.InterestFile;
import org.footfall.track.InterestRows;
import org.footfall.track.PairFile;
import org.footfall.track.Relation;
import org.footfall.track.Sample;
import org.footfall.track.Scale;
import org.footfall.track.Ticks;
import org.footfall.track.TrackFile;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** Scores what the files of two folders have in common. */
final class Scorer {
    private Scorer() {}

    /** For a run whose pairs and interest a user's classifier wrote at its end. It is not yet marked as complete. */
    static Metrics ownFiles(Path run) {
        try (ScoredFiles files = new ScoredFiles()) {
            ScoredFolder found = new ScoredFolder(run, false);
            ScoredFolder real = found.part(RunFolder.TRUTH);
            return score(files, found, files.tracks(found, Scale.UNSTATED), real, files.tracks(real, Scale.UNSTATED));
        }
    }

    static Metrics files(Path estimates, Scale scale, Path truth) {
        try (ScoredFiles files = new ScoredFiles()) {
            ScoredFolder found = ScoredFolder.at(estimates);
            ScoredFolder real = ScoredFolder.at(truthIn(truth));
            TrackFile tracks = files.tracks(found, scale);
            TrackFile bodies = files.tracks(real, Scale.UNSTATED);
            if (!tracks.isEmpty()
                    && !bodies.isEmpty()
                    && Math.max(tracks.start() - bodies.end(), bodies.start() - tracks.end()) > Sample.SAME_TIME) {
                throw new InputException(
                        estimates,
                        "its times start at " + Text.number(tracks.start()) + " s and the truth's at "
                                + Text.number(bodies.start())
                                + " s, and they share none; both must count from one start");
            }
            return score(files, found, tracks, real, bodies);
        }
    }

    private static Metrics score(
            ScoredFiles files, ScoredFolder found, TrackFile tracks, ScoredFolder real, TrackFile bodies) {
        ScoredFolder causal = found.part(RunFolder.CAUSAL);
        // Results on true tracks carry the ids of the run's own truth, and mean nothing against another.
        ScoredFolder ideal = isSame(real.path(), found.path().resolve(RunFolder.TRUTH))
                ? found.part(RunFolder.ON_TRUE_TRACKS)
                : null;
        TrackFile causalTracks = files.tracksIfAny(causal);
        InterestRows trueInterest = found.has(InterestFile.FILE) ? files.interestIfAny(real, bodies) : null;
        InterestRows interest = trueInterest == null ? null : files.interestIfAny(found, tracks);
        InterestRows idealInterest = interest == null || ideal == null ? null : files.interestIfAny(ideal, bodies);
        // Without causal tracks of their own, as in analyze, causal estimates are about the finished tracks.
        InterestRows causalInterest = interest == null || (causalTracks == null && causal.has(TrackWriter.FILE))
                ? null
                : files.interestIfAny(causal, causalTracks == null ? tracks : causalTracks);

        try (TrackEvaluation tracking = TrackEvaluation.of(bodies, tracks, files.until(), interest != null);
                TrackEvaluation atOnce = causalTracks == null
                        ? null
                        : TrackEvaluation.of(bodies, causalTracks, files.until(), causalInterest != null)) {
            List<String> notices = new ArrayList<>(files.notices());
            double interval = tracks.cadence().interval();
            if (Math.abs(interval / Ticks.SECONDS - 1) > 0.02) {
                notices.add("the tracks were scored at their own rate, which their rows show to be "
                        + Text.significant(1 / interval, 3) + " frames a second");
            }
            Metrics scores = new Evaluation(
                            tracking,
                            atOnce,
                            new Judgements(pairs(real, bodies, found), trueInterest),
                            new Judgements(pairs(found, tracks, real), interest),
                            new Judgements(ideal == null ? null : pairs(ideal, bodies, real), idealInterest),
                            causalInterest)
                    .metrics();
            return new Metrics(
                    Metrics.FORMAT,
                    notices.isEmpty() ? null : notices,
                    files.lastTick(),
                    scores.tracking(),
                    scores.coherence(),
                    scores.interest(),
                    null,
                    null);
        }
    }

    private static boolean isSame(Path one, Path other) {
        return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }

    /** Whoever names a run as the truth means its truth, and not its estimates. */
    private static Path truthIn(Path path) {
        return Files.isDirectory(path.resolve(RunFolder.TRUTH)) ? path.resolve(RunFolder.TRUTH) : path;
    }

    /** A pair is written some time after it has ended, so nobody knows which ones a file that was cut off lacks. */
    private static @Nullable Map<Long, Relation> pairs(ScoredFolder side, TrackFile about, ScoredFolder other) {
        return side.cutOff() || other.cutOff() || !side.has(PairFile.FILE) || !other.has(PairFile.FILE)
                ? null
                : PairFile.readCoherent(side.pairs(), about.ids());
    }
}
