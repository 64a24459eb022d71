package org.footfall.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.footfall.evaluation.Correspondence;
import org.footfall.evaluation.InterestEvaluation;
import org.footfall.evaluation.Metrics;
import org.footfall.evaluation.PairEvaluation;
import org.footfall.evaluation.TrackEvaluation;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.footfall.io.Threads;
import org.footfall.track.InterestFile;
import org.footfall.track.PairFile;
import org.footfall.track.Relation;
import org.footfall.track.Scale;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;
import org.footfall.track.TrackWriter;
import org.footfall.truth.CrowdFigures;
import org.jspecify.annotations.Nullable;

/** Scores what the files of two folders have in common. A run scores itself from its own files, by the same code. */
final class Scorer {
    private final Tables tables;

    private final boolean parallel;

    Scorer(Tables tables, boolean parallel) {
        this.parallel = parallel;
        this.tables = tables;
    }

    static Metrics files(Path estimates, Scale scale, Path truth) {
        Tables tables = new Tables();
        long[] found = tables.tracks(estimates, scale).ticks();
        long[] real = tables.tracks(Scorer.truthIn(truth)).ticks();
        if (found.length > 0
                && real.length > 0
                && (found[0] > real[real.length - 1] || real[0] > found[found.length - 1])) {
            throw new InputException(
                    estimates,
                    "its times start at " + Text.number(Ticks.seconds(found[0])) + " s and the truth's at "
                            + Text.number(Ticks.seconds(real[0]))
                            + " s, and they share none; both must count from one start");
        }
        return new Scorer(tables, true).score(estimates, truth, null);
    }

    Metrics score(Path estimates, Path truthPath, @Nullable CrowdFigures crowd) {
        Path truth = truthIn(truthPath);
        Path causal = estimates.resolve(RunFolder.CAUSAL);
        Supplier<@Nullable TrackEvaluation> later = Threads.later(
                parallel,
                () -> Optional.of(causal)
                        .filter(folder -> Files.exists(folder.resolve(TrackWriter.FILE)))
                        .map(tables::tracks)
                        .map(tracks -> new TrackEvaluation(tables.tracks(truth), tracks))
                        .orElse(null));
        TrackEvaluation tracking = new TrackEvaluation(tables.tracks(truth), tables.tracks(estimates));
        Correspondence same = new Correspondence.Same(tracking.truth());
        // Results on true tracks carry the ids of the run's own truth, and mean nothing against another.
        Path ideal = estimates.resolve(RunFolder.ON_TRUE_TRACKS);
        boolean ownTruth = truth.toAbsolutePath()
                .normalize()
                .equals(estimates.resolve(RunFolder.TRUTH).toAbsolutePath().normalize());
        TrackEvaluation atOnce = later.get();
        Supplier<Metrics.TrackingScores> tracked = Threads.later(parallel, () -> tracking.scores(atOnce));
        Metrics.PairScores pairs = pairs(estimates, truth, tracking, ownTruth ? pairs(ideal, truth, same, null) : null);
        Metrics.InterestScores interest = interest(
                estimates,
                truth,
                tracking,
                ownTruth ? interest(ideal, truth, same, null, null) : null,
                interest(causal, truth, atOnce == null ? tracking : atOnce, null, null));
        return new Metrics(Metrics.FORMAT, tracked.get(), pairs, interest, crowd, null);
    }

    /** Whoever names a run as the truth means its truth, and not its estimates. */
    static Path truthIn(Path path) {
        return Files.isDirectory(path.resolve(RunFolder.TRUTH)) ? path.resolve(RunFolder.TRUTH) : path;
    }

    /** Keeps the labels in the run's folder, and scores its pairs against them. */
    static Metrics labels(RunFolder folder, TrackTable tracks, Map<Long, Relation> labels) {
        Path truth = folder.makeFolder(RunFolder.TRUTH);
        PairFile.writeLabels(truth, labels);
        return new Metrics(
                Metrics.FORMAT,
                null,
                pairs(folder.path(), truth, new Correspondence.Same(tracks), null),
                null,
                null,
                null);
    }

    private static Metrics.@Nullable PairScores pairs(
            Path estimates, Path truth, Correspondence ids, Metrics.@Nullable PairScores onTrueTracks) {
        return bothHave(estimates, truth, PairFile.FILE)
                ? new PairEvaluation(
                                PairFile.readCoherent(
                                        truth.resolve(PairFile.FILE),
                                        ids.truth().ids()),
                                PairFile.readCoherent(
                                        estimates.resolve(PairFile.FILE),
                                        ids.tracks().ids()),
                                ids)
                        .scores(onTrueTracks)
                : null;
    }

    private Metrics.@Nullable InterestScores interest(
            Path estimates,
            Path truth,
            Correspondence ids,
            Metrics.@Nullable InterestScores onTrueTracks,
            Metrics.@Nullable InterestScores causal) {
        return bothHave(estimates, truth, InterestFile.FILE)
                ? new InterestEvaluation(
                                tables.interest(truth, ids.truth()), tables.interest(estimates, ids.tracks()), ids)
                        .scores(onTrueTracks, causal)
                : null;
    }

    private static boolean bothHave(Path one, Path other, String file) {
        return Files.exists(one.resolve(file)) && Files.exists(other.resolve(file));
    }
}
