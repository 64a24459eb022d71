package org.footfall.perception.interest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.footfall.math.CellList;
import org.footfall.math.Point;
import org.footfall.site.MovingExhibitMatcher;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.Kind;
import org.footfall.track.Outlook;
import org.footfall.track.Track;
import org.jspecify.annotations.Nullable;

/**
 * The default model: for each person, a hidden Markov model over target and primitive. With hindsight, each tick is
 * judged in the light of the next few seconds too, and comes out that much later.
 */
public final class InterestFilter implements InterestFinder {
    private static final int TICKS_OF_HINDSIGHT = 200;
    private static final int BATCH = 100;

    /** Other visitors are targets within this range, the nearest few of them. */
    private static final double VISITOR_RANGE = 3;

    private static final int MOST_VISITORS = 3;
    private static final double VISITORS_APPEAL = 0.02;

    private final @Nullable Site site;
    private final TargetRoutes routes;
    private final MovingExhibitMatcher movingExhibits;
    private final boolean hindsight;
    private final boolean detailed;
    private final Consumer<Outlook> each;
    private final Map<Integer, TrackHistory> histories = new HashMap<>();
    private final List<TrackHistory> over = new ArrayList<>();
    private long nextTelling = Long.MIN_VALUE;

    /** Only {@code detailed} outlooks have the whole distribution and the predictions. */
    public InterestFilter(@Nullable Site site, boolean hindsight, boolean detailed, Consumer<Outlook> each) {
        this.site = site;
        routes = new TargetRoutes(site);
        movingExhibits = new MovingExhibitMatcher(site);
        this.hindsight = hindsight;
        this.detailed = detailed;
        this.each = each;
    }

    @Override
    public void frame(Frame frame) {
        List<TrackHistory> present = new ArrayList<>();
        for (Track track : frame.tracks()) {
            TrackHistory history = histories.computeIfAbsent(track.id(), any -> new TrackHistory(frame.tick(), track));
            history.move(frame.tick(), track);
            present.add(history);
        }
        Set<Integer> exhibits = movingExhibits.match(frame).keySet();
        List<TrackHistory> onShow = present.stream()
                .filter(history -> exhibits.contains(history.now.id()))
                .toList();
        CellList cells = frame.index(VISITOR_RANGE);
        for (TrackHistory history : present) {
            if (history.now.kind() != Kind.CART) {
                Gait gait = new Gait(history.now);
                List<TargetLikelihood> likelihoods = new ArrayList<>();
                if (!exhibits.contains(history.now.id())) {
                    for (TargetRoutes.Way way : routes.from(gait.x, gait.y)) {
                        likelihoods.add(new TargetLikelihood(gait, way));
                    }
                    for (TrackHistory other : onShow) {
                        if (canSee(gait, other.now)) {
                            likelihoods.add(new TargetLikelihood(gait, other, 1));
                        }
                    }
                    addStrangers(history, gait, present, cells, onShow, likelihoods);
                }
                history.add(frame.tick(), gait, likelihoods, detailed);
            }
        }
        if (frame.tick() >= nextTelling) {
            nextTelling = frame.tick() + (hindsight ? BATCH : 1);
            tell(frame.tick() - (hindsight ? TICKS_OF_HINDSIGHT : 0));
        }
    }

    /** The nearest few in sight. Carts, exhibits and those who came in with the person are left out. */
    private void addStrangers(
            TrackHistory history,
            Gait gait,
            List<TrackHistory> present,
            CellList cells,
            List<TrackHistory> onShow,
            List<TargetLikelihood> likelihoods) {
        double[] squares = new double[cells.near(gait.x, gait.y, VISITOR_RANGE)];
        for (int k = 0; k < squares.length; k++) {
            Track other = present.get(cells.found(k)).now;
            squares[k] = (other.x() - gait.x) * (other.x() - gait.x) + (other.y() - gait.y) * (other.y() - gait.y);
        }
        for (int left = squares.length, room = MOST_VISITORS; left > 0 && room > 0; left--) {
            int nearest = 0;
            for (int k = 1; k < squares.length; k++) {
                nearest = squares[k] < squares[nearest] ? k : nearest;
            }
            squares[nearest] = Double.POSITIVE_INFINITY;
            TrackHistory other = present.get(cells.found(nearest));
            if (other.now.kind() != Kind.CART
                    && !history.cameWith(other)
                    && !onShow.contains(other)
                    && canSee(gait, other.now)) {
                likelihoods.add(new TargetLikelihood(gait, other, VISITORS_APPEAL));
                room--;
            }
        }
    }

    private boolean canSee(Gait gait, Track other) {
        return site == null || site.walls().canSee(new Point(gait.x, gait.y), new Point(other.x(), other.y()));
    }

    private void tell(long until) {
        List<Outlook> told = new ArrayList<>();
        Stream.concat(histories.values().stream(), over.stream())
                .forEach(history -> history.tell(until, detailed, told::add));
        over.removeIf(TrackHistory::isTold);
        told.sort(Comparator.<Outlook>comparingLong(outlook -> outlook.leading().tick())
                .thenComparingInt(outlook -> outlook.leading().id()));
        told.forEach(each);
    }

    @Override
    public void ended(int id) {
        movingExhibits.ended(id);
        over.add(Objects.requireNonNull(histories.remove(id)));
    }

    @Override
    public void finish() {
        tell(Long.MAX_VALUE);
    }
}
