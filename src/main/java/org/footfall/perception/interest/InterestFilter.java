package org.footfall.perception.interest;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.footfall.site.MovingExhibit;
import org.footfall.site.MovingExhibitMatcher;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.Kind;
import org.footfall.track.Outlook;
import org.footfall.track.Track;
import org.jspecify.annotations.Nullable;

/**
 * The default model: for each person, a hidden Markov model over target and primitive. With hindsight, a fixed-lag
 * smoother judges each tick by the next 20 to 30 seconds too, and the tick comes out that much later.
 */
public final class InterestFilter implements InterestFinder {
    private static final int TICKS_OF_HINDSIGHT = 200;
    private static final int BATCH = 100;
    private static final int MOST_SPARE = 4;

    /** A frame that has not come out yet. */
    private record Pending(long tick, List<Outlook> outlooks) {}

    private final CandidateSearch search;
    private final FixedLagSmoother smoother;
    private final MovingExhibitMatcher movingExhibits;
    private final boolean hindsight;
    private final boolean detailed;
    private final Consumer<Outlook> each;
    private final IntObjectHashMap<TrackHistory> byId = new IntObjectHashMap<>();

    /** Also those that have ended, until all their steps have come out. */
    private final List<TrackHistory> histories = new ArrayList<>();

    /** Those of tracks that have gone, with arrays that need not grow again. */
    private final Deque<Trellis> spare = new ArrayDeque<>();

    private final List<Pending> pending = new ArrayList<>();

    /** The number of the first pending frame. Only differences of these numbers count, so they may overflow. */
    private int firstPending;

    private long nextBatch = Long.MIN_VALUE;

    /** Only {@code detailed} outlooks have the whole distribution and the predictions. */
    public InterestFilter(@Nullable Site site, boolean hindsight, boolean detailed, Consumer<Outlook> each) {
        Targets targets = new Targets();
        search = new CandidateSearch(site, targets);
        smoother = new FixedLagSmoother(targets, detailed);
        movingExhibits = new MovingExhibitMatcher(site);
        this.hindsight = hindsight;
        this.detailed = detailed;
        this.each = each;
    }

    @Override
    public void frame(Frame frame) {
        List<CandidateSearch.Member> present = members(frame);
        search.set(present);
        filter(frame.tick(), present);
        pending.add(new Pending(frame.tick(), new ArrayList<>(present.size())));
        if (frame.tick() >= nextBatch) {
            nextBatch = frame.tick() + (hindsight ? BATCH : 1);
            emitUpTo(frame.tick() - (hindsight ? TICKS_OF_HINDSIGHT : 0));
        }
    }

    private List<CandidateSearch.Member> members(Frame frame) {
        Map<Integer, MovingExhibit> exhibits = movingExhibits.match(frame);
        List<CandidateSearch.Member> present = new ArrayList<>(frame.tracks().size());
        for (Track track : frame.tracks()) {
            present.add(member(frame.tick(), track, !exhibits.isEmpty() && exhibits.containsKey(track.id())));
        }
        return present;
    }

    private CandidateSearch.Member member(long tick, Track track, boolean isExhibit) {
        TrackHistory history = byId.get(track.id());
        if (history == null) {
            history = new TrackHistory(tick, track, spare.isEmpty() ? new Trellis() : spare.pop());
            byId.put(track.id(), history);
            histories.add(history);
        }
        return new CandidateSearch.Member(history, new Gait(history.move(tick, track)), track.kind(), isExhibit);
    }

    private void filter(long tick, List<CandidateSearch.Member> present) {
        for (CandidateSearch.Member member : present) {
            if (member.kind() != Kind.CART) {
                filter(tick, member);
            }
        }
    }

    private void filter(long tick, CandidateSearch.Member person) {
        ForwardFilter filter = person.history().filter;
        List<TargetLikelihood> candidates = search.candidates(person);
        int first = filter.step(firstPending + pending.size(), tick, candidates);
        if (detailed) {
            filter.trellis.forecasts.add(Forecast.of(person.gait(), candidates, filter.trellis, first));
        }
    }

    /** In order of tick, and then of id. */
    private void emitUpTo(long tick) {
        int due = 0;
        while (due < pending.size() && pending.get(due).tick <= tick) {
            due++;
        }
        histories.sort(Comparator.comparingInt(history -> history.id));
        for (TrackHistory history : histories) {
            smooth(history, due);
        }
        histories.removeIf(this::release);
        List<Pending> done = pending.subList(0, due);
        done.forEach(frame -> frame.outlooks.forEach(each));
        done.clear();
        firstPending += due;
    }

    /** Takes back the trellis of a track that is done with, and says whether it is. */
    private boolean release(TrackHistory history) {
        Trellis trellis = history.filter.trellis;
        boolean isDone = history.hasEnded && history.given == trellis.steps();
        if (isDone && spare.size() < MOST_SPARE) {
            trellis.removeBefore(trellis.steps());
            spare.push(trellis);
        }
        return isDone;
    }

    /** Adds a track's outlooks to the first {@code due} of the pending frames. */
    private void smooth(TrackHistory history, int due) {
        Trellis trellis = history.filter.trellis;
        int end = history.given;
        while (end < trellis.steps() && trellis.frame(end) - firstPending < due) {
            end++;
        }
        if (end == history.given) {
            return;
        }
        for (int step = trellis.steps() - 1; step >= history.given; step--) {
            smoother.moveTo(trellis, step);
            if (step < end) {
                Pending frame = pending.get(trellis.frame(step) - firstPending);
                frame.outlooks.add(smoother.outlook(trellis, step, frame.tick, history.id));
            }
        }
        trellis.removeBefore(end - 1);
        history.given = 1;
    }

    @Override
    public void ended(int id) {
        movingExhibits.ended(id);
        byId.remove(id).hasEnded = true;
    }

    @Override
    public void finish() {
        emitUpTo(Long.MAX_VALUE);
    }
}
