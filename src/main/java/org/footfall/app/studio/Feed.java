package org.footfall.app.studio;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.Precision;
import org.footfall.report.Drawn;
import org.footfall.run.Observer;
import org.footfall.run.Simulation;
import org.footfall.track.Frame;
import org.footfall.track.Interest;
import org.footfall.track.Outlook;
import org.footfall.track.Pair;
import org.footfall.track.Relation;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.footfall.truth.Body;
import org.jspecify.annotations.Nullable;

/** What a run shows at this moment, and each person's interest so far. The run writes it, and requests read it. */
class Feed implements Observer, Simulation.Listener {
    private static final int TICKS_BETWEEN_SAMPLES = 5;
    private static final int MOST_SAMPLES = 600;
    private static final long TICKS_REMEMBERED = 120L * Ticks.PER_SECOND;
    private static final double LEAST_SHARE = 0.02;

    /** Lengths are whole centimetres, as {@code drawing.js} takes them. */
    record Mark(int id, List<Integer> at, int kind, int heading) {}

    record Link(int a, int b, boolean tandem) {}

    record Gaze(int id, String target, double probability) {}

    /** Pairs and interest belong to the tracks, or to the true bodies when there is no rig. */
    record Moment(
            long tick,
            List<Mark> truth,
            List<Mark> tracks,
            List<List<Integer>> points,
            List<Link> pairs,
            List<Gaze> interest) {}

    record Sample(double time, Map<String, Double> shares) {}

    private final boolean tracked;
    private final NavigableMap<Long, List<Mark>> truths = new TreeMap<>();
    private final Map<Integer, Deque<Sample>> histories = new HashMap<>();
    private @Nullable Frame frame;
    private List<List<Integer>> points = List.of();
    private List<Link> pairs = List.of();
    private List<Gaze> interest = List.of();
    private volatile @Nullable Moment latest;

    Feed(boolean tracked) {
        this.tracked = tracked;
    }

    @Nullable
    Moment latest() {
        return latest;
    }

    synchronized List<Sample> history(int id) {
        return List.copyOf(histories.getOrDefault(id, new ArrayDeque<>()));
    }

    @Override
    public void truth(long tick, List<Body> bodies, List<Interest> interests, IntPredicate visible) {
        List<Mark> marks =
                bodies.stream().map(body -> mark(body.track(), body.heading())).toList();
        if (tracked) {
            truths.put(tick, marks);
        } else {
            interest(
                    tick,
                    interests.stream()
                            .map(each -> new Outlook(each, List.of(), List.of()))
                            .toList());
            latest = new Moment(tick, marks, List.of(), List.of(), List.of(), interest);
        }
    }

    /** All is known about a tick when the next one's tracks come. They lag behind the truth, which waits for them. */
    @Override
    public void tracks(Frame next) {
        if (frame != null) {
            List<Mark> tracks =
                    frame.tracks().stream().map(track -> mark(track, 0)).toList();
            latest = new Moment(
                    frame.tick(), truths.getOrDefault(frame.tick(), List.of()), tracks, points, pairs, interest);
        }
        truths.headMap(next.tick()).clear();
        frame = next;
        points = List.of();
    }

    @Override
    public void points(long tick, double[] x, double[] y) {
        points = IntStream.range(0, x.length)
                .mapToObj(k -> centimetres(x[k], y[k]))
                .toList();
    }

    @Override
    public void pairs(long tick, List<Pair> together) {
        pairs = together.stream()
                .map(pair -> new Link(pair.a(), pair.b(), pair.relation() == Relation.TANDEM))
                .toList();
    }

    @Override
    public void interest(long tick, List<Outlook> outlooks) {
        interest = outlooks.stream()
                .map(Outlook::leading)
                .filter(leading -> !leading.target().equals(Interest.NONE))
                .map(leading -> new Gaze(leading.id(), leading.target(), Precision.round(leading.probability(), 2)))
                .toList();
        if (tick % TICKS_BETWEEN_SAMPLES == 0) {
            remember(tick, outlooks);
        }
    }

    private synchronized void remember(long tick, List<Outlook> outlooks) {
        for (Outlook outlook : outlooks) {
            Map<String, Double> shares = new TreeMap<>();
            outlook.shares().stream()
                    .filter(share -> share.fused() >= LEAST_SHARE)
                    .forEach(share -> shares.put(share.target(), Precision.round(share.fused(), 2)));
            shares.put(
                    outlook.leading().target(),
                    Precision.round(outlook.leading().probability(), 2));
            shares.remove(Interest.NONE);
            Deque<Sample> history = histories.computeIfAbsent(outlook.leading().id(), id -> new ArrayDeque<>());
            history.add(new Sample(Ticks.seconds(tick), Map.copyOf(shares)));
            if (history.size() > MOST_SAMPLES) {
                history.remove();
            }
        }
        histories.values().removeIf(history -> history.getLast().time < Ticks.seconds(tick - TICKS_REMEMBERED));
    }

    private static Mark mark(Track track, double heading) {
        return new Mark(
                track.id(), centimetres(track.x(), track.y()), Drawn.kind(track.kind()), (int) Math.toDegrees(heading));
    }

    private static List<Integer> centimetres(double x, double y) {
        return List.of(Drawn.cm(x), Drawn.cm(y));
    }
}
