package org.footfall.analysis.scoring;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.footfall.track.Kind;
import org.footfall.track.Pair;
import org.footfall.track.Presence;
import org.footfall.track.Sample;

/** For the bodies, or for the tracks: in which frames each was, and as what kind. */
final class Lives {
    private static final Kind[] KINDS = Kind.values();

    private static final class Life {
        final Presence presence = new Presence();
        final int[] kinds = new int[KINDS.length];
        int frames;
    }

    private final IntObjectHashMap<Life> lives = new IntObjectHashMap<>();
    private long frame;

    /** Takes the next frame. */
    @SuppressWarnings("EnumOrdinal")
    void add(List<Sample> samples) {
        for (Sample sample : samples) {
            Life life = lives.get(sample.id());
            if (life == null) {
                life = new Life();
                lives.put(sample.id(), life);
            }
            life.presence.add(frame);
            life.kinds[sample.kind().ordinal()]++;
            life.frames++;
        }
        frame++;
    }

    /** In rising order. */
    int[] ids() {
        return Arrays.stream(lives.keys().toArray()).sorted().toArray();
    }

    int frames(int id) {
        return lives.get(id).frames;
    }

    Kind usualKind(int id) {
        int[] counts = lives.get(id).kinds;
        return KINDS[IntStream.range(0, counts.length).reduce(0, (best, k) -> counts[k] > counts[best] ? k : best)];
    }

    /** The frames that hold both ids of a {@link Pair#key}. */
    long framesTogether(long key) {
        Life one = lives.get(Pair.first(key));
        Life other = lives.get(Pair.second(key));
        return one == null || other == null
                ? 0
                : one.presence.overlap(other.presence).ticks();
    }
}
