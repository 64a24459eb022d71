package org.footfall.analysis.scoring;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.List;
import org.footfall.evaluation.Metrics;
import org.footfall.track.Pair;
import org.footfall.track.Sample;

/** The CLEAR measures. A match of the frame before is kept while it stays within the threshold. */
final class Clear {
    private static final double CONTINUITY_BONUS = 1000;

    /** Of a body that has been matched. */
    private static final class History {
        int matched;
        int lastTrack;
        long lastFrame;
    }

    private final IntObjectHashMap<History> histories = new IntObjectHashMap<>();
    private final Assignment assignment = new Assignment();
    private long frame;

    final List<Metrics.Switch> switches = new ArrayList<>();

    int truePositives;
    int misses;
    int falsePositives;
    int fragmentations;
    int rightKinds;
    double likenessSum;
    double squaredErrorSum;

    /** Gives the frame's matches. */
    List<Likeness> add(FrameComparison at) {
        List<Likeness> matches = assignment.amongClose(at.likenesses(), this::gain);
        for (Likeness match : matches) {
            count(at, match);
        }
        truePositives += matches.size();
        misses += at.bodies().size() - matches.size();
        falsePositives += at.tracks().size() - matches.size();
        // TrackEval skips a frame in which either side is empty, so such a frame breaks no stretch.
        if (!at.bodies().isEmpty() && !at.tracks().isEmpty()) {
            frame++;
        }
        return matches;
    }

    private double gain(Likeness likeness) {
        History history = histories.get(Pair.first(likeness.key()));
        boolean continues =
                history != null && history.lastFrame == frame - 1 && history.lastTrack == Pair.second(likeness.key());
        return likeness.value() + (continues ? CONTINUITY_BONUS : 0);
    }

    private void count(FrameComparison at, Likeness match) {
        Sample body = at.bodies().get(match.truth());
        Sample track = at.tracks().get(match.track());
        History history = histories.get(body.id());
        if (history == null) {
            history = new History();
            histories.put(body.id(), history);
        } else {
            fragmentations += history.lastFrame == frame - 1 ? 0 : 1;
            if (history.lastTrack != track.id()) {
                switches.add(new Metrics.Switch(at.time(), body.id(), history.lastTrack, track.id()));
            }
        }
        history.matched++;
        history.lastTrack = track.id();
        history.lastFrame = frame;
        rightKinds += body.kind() == track.kind() ? 1 : 0;
        likenessSum += match.value();
        squaredErrorSum += (1 - match.value()) * (1 - match.value());
    }

    int framesMatched(int body) {
        History history = histories.get(body);
        return history == null ? 0 : history.matched;
    }
}
