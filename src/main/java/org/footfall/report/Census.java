package org.footfall.report;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.footfall.track.Frame;
import org.footfall.track.Kind;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.jspecify.annotations.Nullable;

/** Counts the tracks of a file, finds the person who stayed longest, and says when a track has ended. */
final class Census {
    /** A file does not say that a track has ended, and one may come back after a gap. */
    private static final int LONGEST_ABSENCE = 60 * Ticks.PER_SECOND;

    private static final class Entry {
        final int id;
        long lastTick;
        long ticksOnFoot;

        Entry(int id) {
            this.id = id;
        }
    }

    private final IntConsumer ended;
    private final IntHashSet ids = new IntHashSet();
    private final IntObjectHashMap<Entry> present = new IntObjectHashMap<>();
    private @Nullable Entry longest;
    private long nextSweep = Long.MIN_VALUE;

    Census(IntConsumer ended) {
        this.ended = ended;
    }

    void add(Frame frame) {
        for (Track track : frame.tracks()) {
            Entry entry = present.get(track.id());
            if (entry == null) {
                entry = new Entry(track.id());
                present.put(track.id(), entry);
                ids.add(track.id());
            }
            entry.lastTick = frame.tick();
            if (track.kind() == Kind.PERSON && ++entry.ticksOnFoot > (longest == null ? 0 : longest.ticksOnFoot)) {
                longest = entry;
            }
        }
        if (frame.tick() >= nextSweep) {
            nextSweep = frame.tick() + LONGEST_ABSENCE;
            for (int id : present.keys().toArray()) {
                if (frame.tick() - present.get(id).lastTick > LONGEST_ABSENCE) {
                    present.remove(id);
                    ended.accept(id);
                }
            }
        }
    }

    int tracks() {
        return ids.size();
    }

    Optional<Integer> longestOnFoot() {
        return Optional.ofNullable(longest).map(entry -> entry.id);
    }
}
