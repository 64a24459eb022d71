package org.footfall.analysis.visits;

import java.util.ArrayList;
import java.util.Arrays;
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
import org.jspecify.annotations.Nullable;

/**
 * Learns each exhibit's {@link Audience} from the frames, and judges a visitor's spells by it once their visit is over.
 * Neither the exhibit's stated distance nor its capacity is used.
 */
final class EstimatedStays implements StayRule {
    /** A stay lasts at least this many ticks, and goes on across a lapse or an occlusion of at most as many. */
    static final int BRIEF = 3 * Ticks.PER_SECOND;

    /** One person marks the front row for no longer than this, so that one who stands oddly near cannot move it. */
    private static final int TICKS_IN_FRONT = 7 * Ticks.PER_SECOND;

    /** The nearest person marks it, except that one in this many viewers is taken to have been jostled ahead of it. */
    private static final int VIEWERS_PER_OUTLIER = 8;

    /** Who is faster than this, in m/s, and is not following the exhibit, is still coming or already going. */
    private static final double WALKING = 0.25;

    /** Who leaves a large or overfull audience within this share of its mean stay was held up there, and had no place. */
    private static final double HELD_UP = 0.25;

    /** An audience hides people only if it has this many viewers when it is busy. */
    private static final int ENOUGH_TO_HIDE = 3;

    /** Somebody who comes out of an audience is found within this many metres of it. */
    private static final double FRINGE = 0.5;

    /** What one track has done at one exhibit. */
    private static final class History {
        int ticksInFront;
        int ticksViewing;
    }

    private final Exhibits exhibits;
    private final MovingExhibitMatcher matcher;
    private final List<Audience> audiences;

    /** How many are within each audience. Those who are still walking to their places take up room too. */
    private final int[] present;

    /** By track, and then by exhibit. */
    private final Map<Integer, Map<Integer, History>> histories = new HashMap<>();

    EstimatedStays(Site site, Exhibits exhibits) {
        this.exhibits = exhibits;
        present = new int[exhibits.size()];
        matcher = new MovingExhibitMatcher(site);
        audiences = Stream.generate(Audience::new).limit(exhibits.size()).toList();
    }

    @Override
    public Map<Integer, MovingExhibit> movingExhibits(Frame frame) {
        return matcher.match(frame);
    }

    @Override
    public List<Engagement> classify(long tick, List<Observation> frame) {
        Map<Integer, List<Observation>> dwelling = frame.stream()
                .filter(EstimatedStays::dwells)
                .sorted(Comparator.comparingDouble(Observation::distance))
                .collect(Collectors.groupingBy(Observation::exhibit));
        for (int exhibit = 0; exhibit < audiences.size(); exhibit++) {
            learn(audiences.get(exhibit), tick, dwelling.getOrDefault(exhibit, List.of()));
        }
        Arrays.fill(present, 0);
        for (Observation body : frame) {
            int exhibit = body.exhibit();
            if (exhibit != Exhibits.NONE
                    && audiences.get(exhibit).viewers() > 0
                    && audiences
                            .get(exhibit)
                            .reaches(body.distance(), audiences.get(exhibit).viewers())) {
                present[exhibit]++;
            }
        }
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

    private void learn(Audience audience, long tick, List<Observation> nearestFirst) {
        if (!nearestFirst.isEmpty()) {
            Observation marker =
                    nearestFirst.get(Math.min(audience.viewers(), nearestFirst.size()) / VIEWERS_PER_OUTLIER);
            if (history(marker).ticksInFront++ < TICKS_IN_FRONT) {
                audience.addFrontRowSample(marker.distance());
            }
        }
        audience.update(tick, nearestFirst);
        for (Observation viewer : nearestFirst.subList(0, audience.viewers())) {
            if (++history(viewer).ticksViewing == BRIEF) {
                audience.addStop();
            }
        }
    }

    private Engagement engagement(Observation body) {
        if (body.exhibit() == Exhibits.NONE) {
            return Engagement.NONE;
        }
        Audience audience = audiences.get(body.exhibit());
        if (dwells(body) && audience.hasPlaceAt(body.distance())) {
            return audience.reaches(body.distance(), audience.viewers()) ? Engagement.VIEWING : Engagement.BEHIND;
        }
        return audience.isInReachFrom(body.distance()) ? Engagement.TRYING : Engagement.NONE;
    }

    @Override
    public int viewers(int exhibit) {
        return exhibit == Exhibits.NONE
                ? 0
                : Math.max(present[exhibit], audiences.get(exhibit).viewers());
    }

    @Override
    public @Nullable Occlusion occlusionAround(long tick, Track track) {
        return IntStream.range(0, audiences.size())
                .mapToObj(exhibit -> new Occlusion(
                        exhibit,
                        audiences.get(exhibit).viewedSince(tick),
                        audiences.get(exhibit).viewersWhenBusy()))
                .filter(occlusion -> occlusion.viewers() >= ENOUGH_TO_HIDE
                        && audiences
                                .get(occlusion.exhibit())
                                .reaches(exhibits.distance(occlusion.exhibit(), track) - FRINGE, occlusion.viewers()))
                .min(Comparator.comparingDouble(occlusion -> exhibits.distance(occlusion.exhibit(), track)))
                .orElse(null);
    }

    /** Merges twice, since a moment at another exhibit does not break a stay. */
    @Override
    public List<Spell> stays(Visit visit) {
        List<Spell> stays = Spell.merge(
                Spell.merge(inAudience(visit.dwelling), BRIEF).stream()
                        .filter(spell -> spell.ticks() >= BRIEF)
                        .toList(),
                BRIEF);
        return stays.stream()
                .filter(stay -> !wasHeldUp(visit, stay.exhibit(), stays))
                .toList();
    }

    /** Those at the back keep their places when the audience thins out. */
    private List<Spell> inAudience(List<Spell> dwelling) {
        Map<Integer, Integer> largest = new HashMap<>();
        List<Spell> viewing = new ArrayList<>();
        for (Spell spell : dwelling) {
            int size = largest.merge(spell.exhibit(), spell.viewers(), Math::max);
            if (audiences.get(spell.exhibit()).reaches(spell.distance(), size)) {
                viewing.add(spell);
            }
        }
        return viewing;
    }

    private boolean wasHeldUp(Visit visit, int exhibit, List<Spell> stays) {
        Audience audience = audiences.get(exhibit);
        long ticks = stays.stream()
                .filter(stay -> stay.exhibit() == exhibit)
                .mapToLong(Spell::ticks)
                .sum();
        int found = visit.tried.getOrDefault(exhibit, 0);
        boolean overfull = found > audience.viewersWhenBusy() && audience.isFullWith(found);
        return (found >= Audience.MANY || overfull) && ticks < HELD_UP * (double) audience.meanStay();
    }

    @Override
    public boolean foundFull(Visit visit, int exhibit) {
        return audiences.get(exhibit).isFullWith(visit.tried.getOrDefault(exhibit, 0));
    }

    @Override
    public void ended(int id) {
        matcher.ended(id);
        histories.remove(id);
    }
}
