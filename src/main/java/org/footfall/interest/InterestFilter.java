package org.footfall.interest;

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
    private final Atlas atlas;
    private final MovingExhibitMatcher movingExhibits;
    private final boolean hindsight;
    private final boolean detailed;
    private final Consumer<Outlook> each;
    private final Map<Integer, Story> stories = new HashMap<>();
    private final List<Story> over = new ArrayList<>();
    private long nextTelling = Long.MIN_VALUE;

    /** Only {@code detailed} outlooks have the whole distribution and the predictions. */
    public InterestFilter(@Nullable Site site, boolean hindsight, boolean detailed, Consumer<Outlook> each) {
        this.site = site;
        atlas = new Atlas(site);
        movingExhibits = new MovingExhibitMatcher(site);
        this.hindsight = hindsight;
        this.detailed = detailed;
        this.each = each;
    }

    @Override
    public void frame(Frame frame) {
        List<Story> present = new ArrayList<>();
        for (Track track : frame.tracks()) {
            Story story = stories.computeIfAbsent(track.id(), any -> new Story(frame.tick(), track));
            story.move(frame.tick(), track);
            present.add(story);
        }
        Set<Integer> exhibits = movingExhibits.match(frame).keySet();
        List<Story> onShow = present.stream()
                .filter(story -> exhibits.contains(story.now.id()))
                .toList();
        CellList cells = frame.index(VISITOR_RANGE);
        for (Story story : present) {
            if (story.now.kind() != Kind.CART) {
                Gait gait = new Gait(story.now);
                List<Lure> lures = new ArrayList<>();
                if (!exhibits.contains(story.now.id())) {
                    for (Atlas.Way way : atlas.from(gait.x, gait.y)) {
                        lures.add(new Lure(gait, way));
                    }
                    for (Story other : onShow) {
                        if (canSee(gait, other.now)) {
                            lures.add(new Lure(gait, other, 1));
                        }
                    }
                    addStrangers(story, gait, present, cells, onShow, lures);
                }
                story.add(frame.tick(), gait, lures, detailed);
            }
        }
        if (frame.tick() >= nextTelling) {
            nextTelling = frame.tick() + (hindsight ? BATCH : 1);
            tell(frame.tick() - (hindsight ? TICKS_OF_HINDSIGHT : 0));
        }
    }

    /** The nearest few in sight. Carts, exhibits and those who came in with the person are left out. */
    private void addStrangers(
            Story story, Gait gait, List<Story> present, CellList cells, List<Story> onShow, List<Lure> lures) {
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
            Story other = present.get(cells.found(nearest));
            if (other.now.kind() != Kind.CART
                    && !story.cameWith(other)
                    && !onShow.contains(other)
                    && canSee(gait, other.now)) {
                lures.add(new Lure(gait, other, VISITORS_APPEAL));
                room--;
            }
        }
    }

    private boolean canSee(Gait gait, Track other) {
        return site == null || site.walls().canSee(new Point(gait.x, gait.y), new Point(other.x(), other.y()));
    }

    private void tell(long until) {
        List<Outlook> told = new ArrayList<>();
        Stream.concat(stories.values().stream(), over.stream())
                .forEach(story -> story.tell(until, detailed, told::add));
        over.removeIf(Story::isTold);
        told.sort(Comparator.<Outlook>comparingLong(outlook -> outlook.leading().tick())
                .thenComparingInt(outlook -> outlook.leading().id()));
        told.forEach(each);
    }

    @Override
    public void ended(int id) {
        movingExhibits.ended(id);
        over.add(Objects.requireNonNull(stories.remove(id)));
    }

    @Override
    public void finish() {
        tell(Long.MAX_VALUE);
    }
}
