package org.footfall.study.validation;

import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.footfall.analysis.scoring.Correspondence;
import org.footfall.analysis.scoring.PairEvaluation;
import org.footfall.evaluation.Metrics;
import org.footfall.perception.coherence.Fit;
import org.footfall.perception.coherence.PairClassifier;
import org.footfall.perception.coherence.PairModel;
import org.footfall.perception.coherence.Preprocessor;
import org.footfall.track.Kind;
import org.footfall.track.Pair;
import org.footfall.track.Relation;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.footfall.track.TrackTable;

/** Measures of people who move together, and of how well the paper's model tells them from strangers. */
final class PairMeasures {
    private static final double WALKING = 0.25;
    private static final int LEAST_TICKS = 2 * Ticks.PER_SECOND;
    private static final double CLOSE = 1.5;

    /** Whom a measure is about. */
    enum Who {
        SINGLES,
        WHEELCHAIRS,
        SIDE_BY_SIDE,
        TANDEM
    }

    private PairMeasures() {}

    /** The mean over tracks of each one's mean speed while it is on the move. */
    static double walkingSpeed(ObservedRuns seen, Who who) {
        return seen.parts().stream()
                .flatMap(part -> speeds(part, who).stream())
                .mapToDouble(DoubleSummaryStatistics::getAverage)
                .average()
                .orElse(Double.NaN);
    }

    private static Collection<DoubleSummaryStatistics> speeds(ObservedRun part, Who who) {
        Map<Integer, Set<Relation>> relations = new HashMap<>();
        part.pairs()
                .forEach((key, relation) -> List.of(Pair.first(key), Pair.second(key))
                        .forEach(id -> relations
                                .computeIfAbsent(id, any -> EnumSet.noneOf(Relation.class))
                                .add(relation)));
        Predicate<Track> counts = track -> {
            Set<Relation> own = relations.getOrDefault(track.id(), Set.of());
            return switch (who) {
                case SINGLES -> own.isEmpty() && track.kind() == Kind.PERSON;
                case WHEELCHAIRS -> own.isEmpty() && track.kind() == Kind.WHEELCHAIR;
                case SIDE_BY_SIDE -> own.contains(Relation.SIDE_BY_SIDE);
                case TANDEM -> own.contains(Relation.TANDEM);
            };
        };
        Map<Integer, DoubleSummaryStatistics> speeds = new TreeMap<>();
        Preprocessor.play(
                part.tracks(),
                frame -> frame.tracks().stream()
                        .filter(track -> track.speed() > WALKING && counts.test(track))
                        .forEach(track -> speeds.computeIfAbsent(track.id(), id -> new DoubleSummaryStatistics())
                                .accept(track.speed())));
        return speeds.values();
    }

    /** The hard negatives: of strangers who share 2 s, the share who spend most of it within 1.5 m of each other. */
    static double closeStrangers(ObservedRuns seen) {
        return seen.parts().stream()
                .flatMapToInt(PairMeasures::closeness)
                .average()
                .orElse(Double.NaN);
    }

    private static IntStream closeness(ObservedRun part) {
        TrackTable tracks = part.tracks();
        Map<Long, IntSummaryStatistics> near = new HashMap<>();
        for (long tick : tracks.ticks()) {
            int[] rows = tracks.rowsAt(tick);
            for (int i = 0; i < rows.length; i++) {
                for (int j = 0; j < i; j++) {
                    near.computeIfAbsent(
                                    Pair.key(tracks.id(rows[i]), tracks.id(rows[j])), key -> new IntSummaryStatistics())
                            .accept(tracks.position(rows[i]).distance(tracks.position(rows[j])) < CLOSE ? 1 : 0);
                }
            }
        }
        near.keySet().removeAll(part.pairs().keySet());
        return near.values().stream()
                .filter(pair -> pair.getCount() >= LEAST_TICKS)
                .mapToInt(pair -> pair.getAverage() > 0.5 ? 1 : 0);
    }

    /** The pooled F1 of the paper's model, fitted on some observations and scored on others. */
    static double pairF1(ObservedRuns fittedOn, ObservedRuns scoredOn) {
        PairModel model = Fit.model(fittedOn.indicators());
        double hits = 0;
        double errors = 0;
        for (ObservedRun part : scoredOn.parts()) {
            Map<Long, Relation> found = new HashMap<>();
            Preprocessor.play(
                    part.tracks(),
                    new PairClassifier(model.laws(part.side()), pair -> found.put(pair.key(), pair.relation())));
            found.values().removeIf(relation -> !relation.isCoherent());
            Metrics.PairScores scores =
                    new PairEvaluation(part.pairs(), found, new Correspondence.Same(part.tracks())).scores(null);
            hits += scores.truePositives();
            errors += scores.falsePositives() + scores.falseNegatives();
        }
        return 2 * hits / (2 * hits + errors);
    }
}
