package org.footfall.analysis.visits;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.footfall.math.Point;
import org.footfall.track.Track;

/** What one body has done so far: on one track at first, and then on all that are joined to it. */
final class Visit {
    /** In order of time. */
    final IntArrayList trackIds = new IntArrayList(1);

    /** The exhibits that it came near, with a view of them. */
    final BitSet passed = new BitSet();

    /** The exhibits that it tried to view, and then moved on from. */
    final BitSet tried = new BitSet();

    /** The exhibit among whose viewers its latest track began, or {@link Exhibits#NONE}. */
    final int foundAmong;

    List<Spell> viewing = new ArrayList<>();
    long firstTick;
    long lastTick;
    Point firstPlace;
    Point lastPlace;

    /** How many ticks it was seen on, and how many of those were crowded. */
    long ticks;

    long crowdedTicks;

    private long ticksAsVisitor;
    private int trying = Exhibits.NONE;

    Visit(long tick, Track track, int foundAmong) {
        this.foundAmong = foundAmong;
        trackIds.add(track.id());
        firstTick = tick;
        firstPlace = new Point(track.x(), track.y());
        lastPlace = firstPlace;
    }

    /** {@code asVisitor} unless it seems to be a cart or a moving exhibit at this tick. */
    void add(long tick, Observation body, Engagement engagement, boolean crowded, boolean asVisitor) {
        lastTick = tick;
        lastPlace = new Point(body.track().x(), body.track().y());
        ticks++;
        crowdedTicks += crowded ? 1 : 0;
        ticksAsVisitor += asVisitor ? 1 : 0;
        if (trying != Exhibits.NONE && trying != body.exhibit()) {
            tried.set(trying);
            trying = Exhibits.NONE;
        }
        if (engagement == Engagement.TRYING) {
            trying = body.exhibit();
        } else if (engagement == Engagement.VIEWING) {
            new Spell(body.exhibit(), tick, tick + 1, crowded ? 1 : 0, body.distance()).appendTo(viewing, 0);
        }
    }

    boolean isOfAVisitor() {
        return 2 * ticksAsVisitor >= ticks;
    }

    /** Gives it the shortest stay, from the start of its track, since the time for which it was hidden is not counted. */
    void wasHiddenAmongViewers() {
        Spell stay = new Spell(foundAmong, firstTick, Math.min(firstTick + EstimatedStays.BRIEF, lastTick + 1), 0, 0);
        viewing = Spell.merge(Stream.concat(Stream.of(stay), viewing.stream()).toList(), 0);
    }

    /** Takes in what the same visitor did before this track. */
    void prepend(Visit earlier) {
        for (int k = 0; k < earlier.trackIds.size(); k++) {
            trackIds.insert(k, earlier.trackIds.get(k));
        }
        passed.or(earlier.passed);
        tried.or(earlier.tried);
        if (earlier.trying != Exhibits.NONE) {
            tried.set(earlier.trying);
        }
        viewing = Spell.merge(
                Stream.concat(earlier.viewing.stream(), viewing.stream()).toList(), 0);
        firstTick = earlier.firstTick;
        firstPlace = earlier.firstPlace;
        ticks += earlier.ticks;
        crowdedTicks += earlier.crowdedTicks;
        ticksAsVisitor += earlier.ticksAsVisitor;
    }
}
