package org.footfall.evaluation;

import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;
import org.footfall.math.Matching;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/** The CLEAR measures. A match of the tick before is kept while it stays within the threshold. */
final class Clear {
    private static final double CONTINUITY_BONUS = 1000;

    private static final class Life {
        int ticks;
        int matched;
        int stretches;

        @Nullable
        Integer lastTrack;
    }

    private final Sequence sequence;
    private final IntObjectHashMap<Life> lives = new IntObjectHashMap<>();
    private IntIntHashMap previous = new IntIntHashMap();

    /** For each true row, the estimated row that matches it, or {@link Matching#NONE}. */
    final int[] matchedRow;

    final List<Metrics.Switch> switches = new ArrayList<>();

    int truePositives;
    int misses;
    int falsePositives;
    int rightKinds;
    double likenessSum;
    double squaredErrorSum;

    Clear(Sequence sequence) {
        this.sequence = sequence;
        matchedRow = new int[sequence.truth.size()];
        Arrays.fill(matchedRow, Matching.NONE);
    }

    void add(Comparison at) {
        for (int i = 0; i < at.truthRows().size(); i++) {
            life(sequence.truth.id(at.truthRows().get(i))).ticks++;
        }
        List<Comparison.Likeness> matches = at.match(likeness -> gain(at, likeness));
        IntIntHashMap current = new IntIntHashMap(matches.size());
        for (Comparison.Likeness match : matches) {
            current.put(sequence.truthId(at, match), sequence.trackId(at, match));
            count(at, match);
        }
        truePositives += matches.size();
        misses += at.truthRows().size() - matches.size();
        falsePositives += at.trackRows().size() - matches.size();
        // TrackEval skips a tick on which either side is empty, so such a tick breaks no stretch.
        if (!at.truthRows().isEmpty() && !at.trackRows().isEmpty()) {
            previous = current;
        }
    }

    private double gain(Comparison at, Comparison.Likeness likeness) {
        if (likeness.value() < Comparison.THRESHOLD - Comparison.EPSILON) {
            return 0;
        }
        int track = sequence.trackId(at, likeness);
        boolean continues = previous.getOrDefault(sequence.truthId(at, likeness), ~track) == track;
        return likeness.value() + (continues ? CONTINUITY_BONUS : 0);
    }

    private void count(Comparison at, Comparison.Likeness match) {
        int truthRow = at.truthRows().get(match.truth());
        int trackRow = at.trackRows().get(match.track());
        int track = sequence.trackId(at, match);
        Life life = life(sequence.truthId(at, match));
        life.matched++;
        life.stretches += previous.containsKey(sequence.truthId(at, match)) ? 0 : 1;
        if (life.lastTrack != null && life.lastTrack != track) {
            switches.add(new Metrics.Switch(
                    Ticks.seconds(sequence.truth.tick(truthRow)), sequence.truthId(at, match), life.lastTrack, track));
        }
        life.lastTrack = track;
        matchedRow[truthRow] = trackRow;
        rightKinds += sequence.truth.kind(truthRow) == sequence.tracks.kind(trackRow) ? 1 : 0;
        likenessSum += match.value();
        squaredErrorSum += (1 - match.value()) * (1 - match.value());
    }

    private Life life(int id) {
        Life life = lives.get(id);
        if (life == null) {
            life = new Life();
            lives.put(id, life);
        }
        return life;
    }

    private Stream<Life> lives() {
        return Arrays.stream(lives.values().toArray(Life.class));
    }

    int fragmentations() {
        return lives().mapToInt(life -> Math.max(0, life.stretches - 1)).sum();
    }

    /** The number of true bodies whose share of matched ticks passes a test. */
    int bodies(DoublePredicate share) {
        return (int) lives().filter(life -> share.test((double) life.matched / life.ticks))
                .count();
    }
}
