package org.footfall.analysis.visits;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.site.MovingExhibit;
import org.footfall.site.MovingExhibitMatcher;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.Primitive;
import org.footfall.track.Ticks;
import org.footfall.track.Track;

/**
 * Tells viewers from those who wait behind them, by whether each stands within the exhibit's {@link Audience}. Neither
 * the exhibit's stated distance nor its capacity is used.
 */
final class EstimatedStays implements StayRule {
    /** A stay lasts at least this many ticks, and goes on across a lapse or an occlusion of at most as many. */
    static final int BRIEF = 3 * Ticks.PER_SECOND;

    /** Who stands behind the audience for this long is waiting. */
    private static final int TICKS_OF_WAITING = 2 * Ticks.PER_SECOND;

    /** One person marks the front row for no longer than this, so that one who stands oddly near cannot move it. */
    private static final int TICKS_IN_FRONT = 7 * Ticks.PER_SECOND;

    /** The nearest person marks it, except that one in this many viewers is taken to have been jostled ahead of it. */
    private static final int VIEWERS_PER_OUTLIER = 8;

    /** Who is faster than this, in m/s, and is not following the exhibit, is still coming or already going. */
    private static final double WALKING = 0.25;

    private static final int ENOUGH_TO_HIDE = 2;

    /** What one person has done at one exhibit. */
    private static final class History {
        int ticksInFront;
        int ticksBehind;
    }

    private final Exhibits exhibits;
    private final MovingExhibitMatcher matcher;
    private final List<Audience> audiences;

    /** By track, and then by exhibit. */
    private final Map<Integer, Map<Integer, History>> histories = new HashMap<>();

    EstimatedStays(Site site, Exhibits exhibits) {
        this.exhibits = exhibits;
        matcher = new MovingExhibitMatcher(site);
        audiences = Stream.generate(Audience::new).limit(exhibits.size()).toList();
    }

    @Override
    public Map<Integer, MovingExhibit> movingExhibits(Frame frame) {
        return matcher.match(frame);
    }

    @Override
    public List<Engagement> classify(List<Observation> frame) {
        List<Observation> dwelling =
                frame.stream().filter(EstimatedStays::dwells).toList();
        learnFrontRows(dwelling);
        audiences.forEach(Audience::nextTick);
        dwelling.forEach(this::place);
        return frame.stream().map(this::engagement).toList();
    }

    private static boolean dwells(Observation body) {
        return body.dwells()
                && (body.primitive() == Primitive.FOLLOW || body.track().speed() < WALKING);
    }

    private History history(Observation body) {
        return histories
                .computeIfAbsent(body.track().id(), any -> new HashMap<>())
                .computeIfAbsent(body.exhibit(), any -> new History());
    }

    private void learnFrontRows(List<Observation> dwelling) {
        dwelling.stream().collect(Collectors.groupingBy(Observation::exhibit)).forEach((exhibit, people) -> {
            Audience audience = audiences.get(exhibit);
            Observation marker = people.stream()
                    .sorted(Comparator.comparingDouble(Observation::distance))
                    .toList()
                    .get(Math.min(audience.viewers(), people.size()) / VIEWERS_PER_OUTLIER);
            if (history(marker).ticksInFront++ < TICKS_IN_FRONT) {
                audience.addFrontRowSample(marker.distance());
            }
        });
    }

    /** Puts somebody who dwells in the audience, or behind it. */
    private void place(Observation body) {
        Audience audience = audiences.get(body.exhibit());
        History history = history(body);
        if (audience.reaches(body.distance(), history.ticksBehind >= TICKS_OF_WAITING)) {
            history.ticksBehind = 0;
            audience.addViewer();
        } else if (++history.ticksBehind >= TICKS_OF_WAITING) {
            audience.addWaiter();
        }
    }

    private Engagement engagement(Observation body) {
        if (body.exhibit() == Exhibits.NONE) {
            return Engagement.NONE;
        }
        Audience audience = audiences.get(body.exhibit());
        int ticksBehind = history(body).ticksBehind;
        if (dwells(body) && ticksBehind == 0) {
            return Engagement.VIEWING;
        }
        return (ticksBehind >= TICKS_OF_WAITING && audience.viewers() > 0) || audience.seemsFullFrom(body.distance())
                ? Engagement.TRYING
                : Engagement.NONE;
    }

    @Override
    public int audienceAround(Track track) {
        return IntStream.range(0, audiences.size())
                .filter(exhibit -> audiences.get(exhibit).viewers() >= ENOUGH_TO_HIDE
                        && audiences.get(exhibit).reaches(exhibits.distance(exhibit, track), false))
                .boxed()
                .min(Comparator.comparingDouble(exhibit -> exhibits.distance(exhibit, track)))
                .orElse(Exhibits.NONE);
    }

    /** Merges twice, since a moment at another exhibit does not break a stay. */
    @Override
    public List<Spell> stays(List<Spell> viewing) {
        return Spell.merge(
                Spell.merge(viewing, BRIEF).stream().filter(this::isStay).toList(), BRIEF);
    }

    /** The first to wait at an exhibit may have marked its front row themselves, so a short spell is judged again. */
    private boolean isStay(Spell spell) {
        return spell.ticks() > TICKS_IN_FRONT
                || (spell.ticks() >= BRIEF && audiences.get(spell.exhibit()).reaches(spell.nearest(), false));
    }

    @Override
    public void ended(int id) {
        matcher.ended(id);
        histories.remove(id);
    }
}
