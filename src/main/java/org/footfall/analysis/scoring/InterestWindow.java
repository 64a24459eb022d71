package org.footfall.analysis.scoring;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayDeque;
import java.util.function.Supplier;
import org.footfall.track.Interest;
import org.footfall.track.InterestRows;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/** Each body's interest at rising ticks. Its nearest row within a reach stands for a tick that has none. */
final class InterestWindow {
    /** A row, and the tick since which the body has had this target and primitive. */
    record Spell(Interest interest, long since) {
        boolean hasSettled() {
            return interest.tick() - since >= Ticks.PER_SECOND;
        }
    }

    private final Supplier<@Nullable Interest> rows;
    private final long reach;
    private final IntObjectHashMap<ArrayDeque<Spell>> recent = new IntObjectHashMap<>();
    private @Nullable Interest next;
    private long tick;

    InterestWindow(InterestRows interest, long reach) {
        this.reach = reach;
        rows = interest.inOrder();
        next = rows.get();
    }

    void moveTo(long newTick) {
        tick = newTick;
        for (; next != null && next.tick() <= tick + reach; next = rows.get()) {
            add(next);
        }
    }

    private void add(Interest row) {
        ArrayDeque<Spell> spells = recent.get(row.id());
        if (spells == null) {
            spells = new ArrayDeque<>(2);
            recent.put(row.id(), spells);
        }
        Spell last = spells.peekLast();
        boolean goesOn = last != null
                && last.interest.target().equals(row.target())
                && last.interest.primitive() == row.primitive();
        while (!spells.isEmpty() && spells.getFirst().interest.tick() < tick - reach) {
            spells.removeFirst();
        }
        spells.add(new Spell(row, last != null && goesOn ? last.since : row.tick()));
    }

    @Nullable
    Spell of(int id) {
        ArrayDeque<Spell> spells = recent.get(id);
        if (spells == null) {
            return null;
        }
        Spell nearest = null;
        long least = reach;
        for (Spell spell : spells) {
            long distance = Math.abs(spell.interest.tick() - tick);
            if (distance <= least) {
                nearest = spell;
                least = distance;
            }
        }
        return nearest;
    }
}
