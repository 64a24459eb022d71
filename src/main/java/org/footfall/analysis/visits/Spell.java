package org.footfall.analysis.visits;

import java.util.ArrayList;
import java.util.List;

/**
 * A stretch of viewing in a {@link Visit}, from one tick up to another.
 *
 * @param exhibit its index in {@link Exhibits}
 * @param crowded how many of the ticks were crowded
 * @param nearest the least distance from the exhibit
 */
record Spell(int exhibit, long start, long end, long crowded, double nearest) {
    long ticks() {
        return end - start;
    }

    /** Adds it to spells in order of time. It prolongs the last one if that is at the same exhibit, at most some ticks before. */
    void appendTo(List<Spell> spells, int longestLapse) {
        Spell last = spells.isEmpty() ? null : spells.get(spells.size() - 1);
        // Two tracks of one visitor may overlap for a moment.
        long from = last == null ? start : Math.max(start, last.end);
        if (from >= end) {
            return;
        }
        long ownCrowded = Math.min(crowded, end - from);
        if (last != null && last.exhibit == exhibit && from - last.end <= longestLapse) {
            spells.set(
                    spells.size() - 1,
                    new Spell(exhibit, last.start, end, last.crowded + ownCrowded, Math.min(last.nearest, nearest)));
        } else {
            spells.add(new Spell(exhibit, from, end, ownCrowded, nearest));
        }
    }

    /** With the lapses of up to some ticks closed. */
    static List<Spell> merge(List<Spell> spells, int longestLapse) {
        List<Spell> merged = new ArrayList<>();
        spells.forEach(spell -> spell.appendTo(merged, longestLapse));
        return merged;
    }
}
