package org.footfall.analysis.scoring;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.footfall.evaluation.Metrics;
import org.footfall.math.CellList;
import org.footfall.track.Snapshot;
import org.footfall.track.Ticks;
import org.footfall.track.TrackFile;
import org.footfall.track.TrackTable;
import org.jspecify.annotations.Nullable;

/**
 * Scores tracks against true ones as the frames come, and says which track stands for which body. Each side comes in
 * order of time, from any thread, and the one that is ahead waits in memory for the other. Frames are compared when their
 * times are equal, and one that the other side leaves out is empty there. The results are known after {@link #finish}.
 */
public final class TrackEvaluation implements Correspondence, AutoCloseable {
    /** Null unless interest is to be scored. */
    final @Nullable Matches matches;

    /** Seconds from one frame to the next. */
    final double interval;

    private final TrackSums all;
    private final @Nullable TrackSums visible;
    private final Queue<Snapshot> waitingTruth = new ArrayDeque<>();
    private final Queue<Snapshot> waitingTracks = new ArrayDeque<>();
    private final CellList cells = new CellList(2);
    private final Assignment assignment = new Assignment();

    /**
     * @param kinds whether both sides say what kind each body is
     * @param visibility whether the truth says which bodies a beam hit
     * @param forInterest whether an {@link InterestEvaluation} will follow
     */
    public TrackEvaluation(double interval, boolean kinds, boolean visibility, boolean forInterest) {
        matches = forInterest ? new Matches() : null;
        this.interval = interval;
        all = new TrackSums(kinds, true);
        visible = visibility ? new TrackSums(kinds, false) : null;
    }

    /** The finished evaluation of two tables, tick by tick. */
    public TrackEvaluation(TrackTable truth, TrackTable tracks) {
        this(Ticks.SECONDS, truth.hasKinds() && tracks.hasKinds(), truth.hasVisibility(), false);
        truth.play(frame -> truth(Snapshot.of(frame, id -> truth.isVisible(truth.row(id, frame.tick())))));
        tracks.play(frame -> tracks(Snapshot.of(frame, id -> true)));
        finish();
    }

    /** The finished evaluation of two files, at the tracker's own frames up to a time. */
    public static TrackEvaluation of(TrackFile truth, TrackFile tracks, double until, boolean forInterest) {
        TrackEvaluation evaluation = new TrackEvaluation(
                tracks.cadence().interval(), truth.hasKinds() && tracks.hasKinds(), truth.hasVisibility(), forInterest);
        new TrackerFrames(truth, tracks).feed(evaluation, until);
        evaluation.finish();
        return evaluation;
    }

    public synchronized void truth(Snapshot snapshot) {
        waitingTruth.add(snapshot);
        compareWhatBothHave();
    }

    public synchronized void tracks(Snapshot snapshot) {
        waitingTracks.add(snapshot);
        compareWhatBothHave();
    }

    private void compareWhatBothHave() {
        while (!waitingTruth.isEmpty() && !waitingTracks.isEmpty()) {
            compareNext();
        }
    }

    private void compareNext() {
        double time = Math.min(nextTime(waitingTruth), nextTime(waitingTracks));
        FrameComparison at = FrameComparison.of(take(waitingTruth, time), take(waitingTracks, time), cells, assignment);
        List<Likeness> matched = all.add(at);
        if (matches != null) {
            matches.add(at, matched);
        }
        if (visible != null) {
            visible.add(at.visibleOnly(assignment));
        }
    }

    private static double nextTime(Queue<Snapshot> waiting) {
        return waiting.isEmpty() ? Double.POSITIVE_INFINITY : waiting.element().time();
    }

    private static Snapshot take(Queue<Snapshot> waiting, double time) {
        return nextTime(waiting) == time ? waiting.remove() : new Snapshot(time, List.of(), List.of());
    }

    /** Once, after the last frame of both sides. */
    public synchronized void finish() {
        while (!waitingTruth.isEmpty() || !waitingTracks.isEmpty()) {
            compareNext();
        }
        all.finish();
        if (visible != null) {
            visible.finish();
        }
    }

    /** {@code causal} is the evaluation of the same tracker's causal tracks, if it gave any. */
    public Metrics.TrackingScores scores(@Nullable TrackEvaluation causal) {
        return all.scores(
                visible == null ? null : visible.scores(null, null),
                causal == null ? null : causal.all.scores(null, null));
    }

    @Override
    public @Nullable Integer bodyOf(int track) {
        IntIntHashMap bodyOf = all.identity().bodyOf;
        return bodyOf.containsKey(track) ? bodyOf.get(track) : null;
    }

    @Override
    public double bodiesTogether(long key) {
        return interval * all.bodies.framesTogether(key);
    }

    @Override
    public double tracksTogether(long key) {
        return interval * all.tracks.framesTogether(key);
    }

    /** For results that were worked out on the true tracks themselves. */
    public Correspondence ofTruth() {
        return new Correspondence() {
            @Override
            public Integer bodyOf(int track) {
                return track;
            }

            @Override
            public double bodiesTogether(long key) {
                return TrackEvaluation.this.bodiesTogether(key);
            }

            @Override
            public double tracksTogether(long key) {
                return bodiesTogether(key);
            }
        };
    }

    /** Deletes its temporary files. */
    @Override
    public void close() {
        try (matches;
                visible) {
            all.close();
        }
    }
}
