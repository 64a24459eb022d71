package org.footfall.analysis.visits;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.footfall.math.Point;
import org.footfall.track.Track;
import org.jspecify.annotations.Nullable;

/** What one body has done so far: on one track at first, and then on all that are joined to it. */
final class Visit {
    /** In order of time. */
    final IntArrayList trackIds = new IntArrayList(1);

    /** The exhibits that it came near, with a view of them. */
    final BitSet passed = new BitSet();

    /** The exhibits that it tried to view and then moved on from, each with the most viewers that it found there. */
    final Map<Integer, Integer> tried = new HashMap<>();

    /** The audience in which its latest track began, away from the doors. */
    final @Nullable Occlusion occlusion;

    /** When somebody was last seen to come in before its latest track began. */
    long lastEntry;

    List<Spell> dwelling = new ArrayList<>();
    long firstTick;
    long lastTick;
    Point firstPlace;
    Point lastPlace;

    /** How many ticks it was seen on, and how many of those were crowded. */
    long ticks;

    long crowdedTicks;

    private long ticksAsVisitor;
    private int trying = Exhibits.NONE;
    private int viewersWhileTrying;

    Visit(long tick, Track track, @Nullable Occlusion occlusion) {
        this.occlusion = occlusion;
        trackIds.add(track.id());
        firstTick = tick;
        firstPlace = new Point(track.x(), track.y());
        lastPlace = firstPlace;
    }

    /** {@code asVisitor} unless it seems to be a cart or a moving exhibit at this tick. */
    void add(long tick, Observation body, Engagement engagement, int viewers, boolean crowded, boolean asVisitor) {
        lastTick = tick;
        lastPlace = new Point(body.track().x(), body.track().y());
        ticks++;
        crowdedTicks += crowded ? 1 : 0;
        ticksAsVisitor += asVisitor ? 1 : 0;
        if (trying != body.exhibit()) {
            moveOn();
        }
        if (engagement != Engagement.NONE) {
            trying = body.exhibit();
            viewersWhileTrying = Math.max(viewersWhileTrying, viewers);
        }
        if (engagement == Engagement.VIEWING || engagement == Engagement.BEHIND) {
            new Spell(body.exhibit(), tick, tick + 1, crowded ? 1 : 0, body.distance(), viewers).appendTo(dwelling);
        }
    }

    private void moveOn() {
        if (trying != Exhibits.NONE) {
            tried.merge(trying, viewersWhileTrying, Math::max);
        }
        trying = Exhibits.NONE;
        viewersWhileTrying = 0;
    }

    boolean isOfAVisitor() {
        return 2 * ticksAsVisitor >= ticks;
    }

    boolean endsDwelling() {
        return !dwelling.isEmpty() && dwelling.get(dwelling.size() - 1).end() > lastTick - EstimatedStays.BRIEF;
    }

    /** It was out of sight from a tick until its track began, and spent that time in the audience where it was found, if any. */
    void wasHiddenFrom(long tick) {
        if (occlusion != null) {
            List<Spell> hidden = new ArrayList<>();
            occlusion.spell(tick, firstTick).appendTo(hidden);
            dwelling = inOrder(hidden, dwelling);
            tried.merge(occlusion.exhibit(), occlusion.viewers(), Math::max);
        }
    }

    private static List<Spell> inOrder(List<Spell> earlier, List<Spell> later) {
        List<Spell> all = new ArrayList<>(earlier);
        later.forEach(spell -> spell.appendTo(all));
        return all;
    }

    /** Takes in what the same visitor did before this track. */
    void prepend(Visit earlier) {
        for (int k = 0; k < earlier.trackIds.size(); k++) {
            trackIds.insert(k, earlier.trackIds.get(k));
        }
        passed.or(earlier.passed);
        earlier.moveOn();
        earlier.tried.forEach((exhibit, viewers) -> tried.merge(exhibit, viewers, Math::max));
        dwelling = inOrder(earlier.dwelling, dwelling);
        firstTick = earlier.firstTick;
        firstPlace = earlier.firstPlace;
        ticks += earlier.ticks;
        crowdedTicks += earlier.crowdedTicks;
        ticksAsVisitor += earlier.ticksAsVisitor;
    }
}
