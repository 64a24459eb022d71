package org.footfall.perception.interest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.footfall.math.Point;
import org.footfall.track.Interest;
import org.footfall.track.Outlook;
import org.footfall.track.Primitive;
import org.footfall.track.RecentVelocity;
import org.footfall.track.Track;
import org.jspecify.annotations.Nullable;

/** One track's moments that are not yet told. */
final class TrackHistory {
    private static final int TICKS_OF_VELOCITY = 5;
    private static final int TICKS_APART_AT_ENTRY = 30;
    private static final double DISTANCE_AT_ENTRY = 2.5;
    private static final List<Primitive> PRIMITIVES =
            List.of(Primitive.APPROACH, Primitive.PROXIMITY, Primitive.FOLLOW);

    /** As a target of others. */
    final String name;

    final long start;
    final Point entry;

    /** The track at the latest tick. */
    Track now;

    private final RecentVelocity velocity = new RecentVelocity(TICKS_OF_VELOCITY);
    private final Memory memory = new Memory();
    private final List<FilterStep> moments = new ArrayList<>();
    private @Nullable FilterStep latest;

    TrackHistory(long tick, Track track) {
        name = Interest.targetOf(track.id());
        start = tick;
        entry = new Point(track.x(), track.y());
        now = track;
    }

    void move(long tick, Track track) {
        now = velocity.add(tick, track);
    }

    boolean cameWith(TrackHistory other) {
        return Math.abs(start - other.start) <= TICKS_APART_AT_ENTRY && entry.distance(other.entry) < DISTANCE_AT_ENTRY;
    }

    void add(long tick, Gait gait, List<TargetLikelihood> likelihoods, boolean detailed) {
        latest = new FilterStep(tick, gait, likelihoods, latest, memory, detailed);
        moments.add(latest);
    }

    boolean isTold() {
        return moments.isEmpty();
    }

    /** Gives up the moments up to a tick, each in the light of all the later ones. */
    void tell(long until, boolean detailed, Consumer<Outlook> each) {
        double[] later = new double[0];
        for (int k = moments.size() - 1; k >= 0; k--) {
            FilterStep moment = moments.get(k);
            if (k == moments.size() - 1) {
                later = new double[moment.filtered.length];
                Arrays.fill(later, 1);
            } else {
                later = moments.get(k + 1).backward(later, moment);
            }
            if (moment.tick <= until) {
                each.accept(outlook(moment, later, detailed));
            }
        }
        moments.removeIf(moment -> moment.tick <= until);
    }

    private Outlook outlook(FilterStep moment, double[] later, boolean detailed) {
        double[] states = new double[later.length];
        for (int state = 0; state < states.length; state++) {
            states[state] = moment.filtered[state] * later[state];
        }
        FilterStep.normalise(states);
        List<Outlook.Share> shares = new ArrayList<>();
        double none = states[states.length - 1];
        int leader = -1;
        double leading = 0;
        for (int k = 0; k < moment.targets.length; k++) {
            int first = TargetLikelihood.PRIMITIVES * k;
            double fused = states[first] + states[first + 1] + states[first + 2];
            if (!moment.noticed[k]) {
                none += fused;
                continue;
            }
            if (fused > leading) {
                leader = k;
                leading = fused;
            }
            if (detailed) {
                shares.add(new Outlook.Share(
                        moment.targets[k], states[first], states[first + 1], states[first + 2], fused));
            }
        }
        Interest interest = none >= leading
                ? new Interest(moment.tick, now.id(), Interest.NONE, none, null)
                : new Interest(
                        moment.tick,
                        now.id(),
                        moment.targets[leader],
                        leading,
                        likeliest(states, TargetLikelihood.PRIMITIVES * leader));
        if (!detailed) {
            return new Outlook(interest, List.of(), List.of());
        }
        shares.add(new Outlook.Share(Interest.NONE, 0, 0, 0, none));
        return new Outlook(interest, shares, moment.forecast);
    }

    private static Primitive likeliest(double[] states, int first) {
        int best = states[first + 1] > states[first] ? 1 : 0;
        return PRIMITIVES.get(states[first + 2] > states[first + best] ? 2 : best);
    }
}
