package org.footfall.analysis.scoring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.footfall.evaluation.Metrics;
import org.footfall.track.Frame;
import org.footfall.track.Interest;
import org.footfall.track.InterestRows;
import org.footfall.track.Pair;
import org.footfall.track.Relation;
import org.footfall.track.ResultSink;
import org.footfall.track.Sample;
import org.footfall.track.Snapshot;
import org.footfall.track.Ticks;
import org.footfall.track.Track;

/** Scores a simulated run as it goes. Positions count as its files have them, so that {@code score} gives the same. */
public final class RunScorer implements AutoCloseable {
    /** Keeps one side's pairs, and its interest on disk, since both are known long after the tracks. */
    private static class Side implements ResultSink, AutoCloseable {
        final Map<Long, Relation> pairs = new HashMap<>();
        final InterestRows interest = new InterestRows();

        @Override
        public void interest(Interest row) {
            interest.add(row);
        }

        @Override
        public void pair(Pair pair) {
            if (pair.relation().isCoherent()) {
                pairs.put(pair.key(), pair.relation());
            }
        }

        Judgements judgements() {
            return new Judgements(pairs, interest);
        }

        @Override
        public void close() {
            interest.close();
        }
    }

    private final boolean hasPairs;
    private final boolean hasInterest;
    private final boolean hasCausalInterest;
    private final TrackEvaluation tracking;
    private final TrackEvaluation atOnce;
    private final Side truth = new Side();
    private final Side onTrueTracks = new Side();
    private long finishedUntil = -1;

    private final Side finished = new Side() {
        @Override
        public void frame(Frame frame) {
            finishedUntil = frame.tick();
            tracking.tracks(asWritten(frame, id -> true));
        }

        /** While nobody is tracked no frame comes, and the truth would wait for one in memory. */
        @Override
        public void framesKnownUntil(long tick) {
            if (tick > finishedUntil) {
                frame(new Frame(tick, List.of()));
            }
        }
    };

    private final Side causal = new Side() {
        @Override
        public void frame(Frame frame) {
            atOnce.tracks(asWritten(frame, id -> true));
        }
    };

    /** The first two say what the truth has. */
    public RunScorer(boolean hasPairs, boolean hasInterest, boolean hasCausalInterest) {
        this.hasPairs = hasPairs;
        this.hasInterest = hasInterest;
        this.hasCausalInterest = hasCausalInterest;
        tracking = new TrackEvaluation(Ticks.SECONDS, true, true, hasInterest);
        atOnce = new TrackEvaluation(Ticks.SECONDS, true, false, hasInterest && hasCausalInterest);
    }

    private static Snapshot asWritten(Frame frame, IntPredicate visible) {
        double time = Ticks.seconds(frame.tick());
        List<Sample> samples = new ArrayList<>(frame.tracks().size());
        for (Track track : frame.tracks()) {
            samples.add(new Sample(
                    time,
                    track.id(),
                    millimetres(track.x()),
                    millimetres(track.y()),
                    track.kind(),
                    visible.test(track.id())));
        }
        samples.sort(Comparator.comparingInt(Sample::id));
        return new Snapshot(time, samples, List.of());
    }

    private static double millimetres(double metres) {
        return Math.round(1000 * metres) / 1000.0;
    }

    /** The true bodies of a tick, and which of them a beam hit. */
    public void bodies(Frame frame, IntPredicate visible) {
        Snapshot bodies = asWritten(frame, visible);
        tracking.truth(bodies);
        atOnce.truth(bodies);
    }

    /** Takes the true pairs and interest. */
    public ResultSink truth() {
        return truth;
    }

    public ResultSink finished() {
        return finished;
    }

    public ResultSink causal() {
        return causal;
    }

    public ResultSink onTrueTracks() {
        return onTrueTracks;
    }

    /** Once, when all results have come. */
    public Metrics finish() {
        tracking.finish();
        atOnce.finish();
        return new Evaluation(
                        tracking,
                        atOnce,
                        new Judgements(hasPairs ? truth.pairs : null, hasInterest ? truth.interest : null),
                        finished.judgements(),
                        onTrueTracks.judgements(),
                        hasCausalInterest ? causal.interest : null)
                .metrics();
    }

    @Override
    public void close() {
        try (truth;
                finished;
                causal;
                onTrueTracks;
                atOnce) {
            tracking.close();
        }
    }
}
