package org.footfall.analysis.visits;

import java.util.ArrayList;
import java.util.List;

/**
 * A stretch of dwelling on an exhibit in a {@link Visit}, from one tick up to another.
 *
 * @param exhibit its index in {@link Exhibits}
 * @param crowded how many of the ticks were crowded
 * @param distance the mean distance from the exhibit
 * @param viewers the most that the exhibit was seen to have meanwhile
 */
record Spell(int exhibit, long start, long end, long crowded, double distance, int viewers) {
    /** Who moves up or back by this many metres, however slowly, has another place. */
    private static final double STEP = 0.5;

    long ticks() {
        return end - start;
    }

    /** Adds it to spells in order of time. It prolongs the last one if it follows at once, at the same distance. */
    void appendTo(List<Spell> spells) {
        appendTo(spells, 0, STEP);
    }

    private void appendTo(List<Spell> spells, int longestLapse, double longestStep) {
        Spell last = spells.isEmpty() ? null : spells.get(spells.size() - 1);
        // Two tracks of one visitor may overlap for a moment.
        long from = last == null ? start : Math.max(start, last.end);
        if (from >= end) {
            return;
        }
        Spell own = new Spell(exhibit, from, end, Math.min(crowded, end - from), distance, viewers);
        if (last != null
                && last.exhibit == exhibit
                && from - last.end <= longestLapse
                && Math.abs(distance - last.distance) <= longestStep) {
            spells.set(spells.size() - 1, last.prolongedBy(own));
        } else {
            spells.add(own);
        }
    }

    private Spell prolongedBy(Spell next) {
        double share = (double) next.ticks() / (double) (ticks() + next.ticks());
        return new Spell(
                exhibit,
                start,
                next.end,
                crowded + next.crowded,
                distance + share * (next.distance - distance),
                Math.max(viewers, next.viewers));
    }

    /** With the lapses of up to some ticks closed, whatever the distances. */
    static List<Spell> merge(List<Spell> spells, int longestLapse) {
        List<Spell> merged = new ArrayList<>();
        spells.forEach(spell -> spell.appendTo(merged, longestLapse, Double.POSITIVE_INFINITY));
        return merged;
    }
}
