package org.footfall.analysis.scoring;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.footfall.track.Kind;
import org.footfall.track.Pair;
import org.footfall.track.Presence;
import org.footfall.track.Sample;
import org.jspecify.annotations.Nullable;

/** For the bodies, or for the tracks: in which frames each was, and as what kind. */
final class Lives {
    private static final Kind[] KINDS = Kind.values();

    /** The ids, numbered from 0 as they appear. */
    private final IntIntHashMap numbers = new IntIntHashMap();

    /** For each number, its frames as each kind. */
    private final IntArrayList counts = new IntArrayList();

    private final @Nullable List<Presence> presences;
    private long frame;

    /** Without {@code withTimes} it keeps only counts, since one who is often hidden has many times to keep. */
    Lives(boolean withTimes) {
        presences = withTimes ? new ArrayList<>() : null;
    }

    /** Takes the next frame. */
    @SuppressWarnings("EnumOrdinal")
    void add(List<Sample> samples) {
        for (Sample sample : samples) {
            int number = numbers.getOrDefault(sample.id(), numbers.size());
            if (number == numbers.size()) {
                begin(sample.id());
            }
            counts.buffer[KINDS.length * number + sample.kind().ordinal()]++;
            if (presences != null) {
                presences.get(number).add(frame);
            }
        }
        frame++;
    }

    private void begin(int id) {
        numbers.put(id, numbers.size());
        counts.add(new int[KINDS.length]);
        if (presences != null) {
            presences.add(new Presence());
        }
    }

    /** In rising order. */
    int[] ids() {
        int[] ids = numbers.keys().toArray();
        Arrays.sort(ids);
        return ids;
    }

    int frames(int id) {
        int frames = 0;
        for (int k = 0, first = KINDS.length * numbers.get(id); k < KINDS.length; k++) {
            frames += counts.get(first + k);
        }
        return frames;
    }

    Kind usualKind(int id) {
        int first = KINDS.length * numbers.get(id);
        return KINDS[
                IntStream.range(0, KINDS.length)
                        .reduce(0, (best, k) -> counts.get(first + k) > counts.get(first + best) ? k : best)];
    }

    /** The frames that hold both ids of a {@link Pair#key}. */
    long framesTogether(long key) {
        List<Presence> times = Objects.requireNonNull(presences);
        int one = numbers.getOrDefault(Pair.first(key), -1);
        int other = numbers.getOrDefault(Pair.second(key), -1);
        return one < 0 || other < 0
                ? 0
                : times.get(one).overlap(times.get(other)).ticks();
    }
}
