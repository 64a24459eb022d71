package org.footfall.perception.interest;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.footfall.math.Point;
import org.jspecify.annotations.Nullable;

/**
 * One step of one person's hidden Markov model. A state is a {@link TargetLikelihood} with a primitive, and the last one is no
 * interest at all. A state lasts, turns into another primitive of the same target, or ends; what ends is shared out
 * among the states that can begin.
 */
final class FilterStep {
    private static final int PRIMITIVES = TargetLikelihood.PRIMITIVES;

    /** Chances for each tick: that a visit ends, that an approach is given up, and that an errand is. */
    private static final double VISIT_ENDS = 0.008;

    private static final double GIVES_UP = 0.0003;
    private static final double DISTRACTED = 0.005;

    /** That a primitive turns into another: on arrival, beside a moving target, and otherwise. */
    private static final double ARRIVES = 0.05;

    private static final double ALTERNATES = 0.02;
    private static final double CHANGES = 0.0005;

    /** Circling a fixed exhibit is this much rarer than stopping at it. */
    private static final double CIRCLES = 0.1;

    /** Weights of what begins next, against 1 for an exhibit nearby that is in sight and not yet visited. */
    private static final double TO_A_DOOR = 0.3;

    private static final double TO_NOTHING = 0.1;
    private static final double OUT_OF_SIGHT = 0.15;
    private static final double AGAIN = 0.02;
    private static final double ALREADY_THERE = 0.1;
    private static final double HALF_APPEAL_DISTANCE = 6;

    /** Standing about with no interest, against standing at an exhibit. */
    private static final double IDLING = 0.3;

    /**
     * What is kept for each candidate: the chances that an approach lasts and that another primitive does; then, of what
     * lasts, that approach turns into each of the others, and that they turn into each other.
     */
    private static final int APPROACH_LASTS = 0;

    private static final int VISIT_LASTS = 1;
    private static final int ARRIVING = 2;
    private static final int JOINING = 3;
    private static final int ALTERNATING = 4;
    private static final int CHANCES = 5;

    final long tick;

    /** The targets' ids. Steps wait long to be told, so they keep no more of a candidate than they need. */
    final String[] targets;

    /** Where the person is expected to go, if that was asked for. */
    final List<Point> forecast;

    /** Whether each target has been in sight lately. If not, a walk toward it shows no interest in it. */
    final boolean[] noticed;

    /** The probability of each state, given all up to this tick. */
    final double[] filtered;

    /** Each candidate's index in the moment before, or -1. */
    private final int[] before;

    private final double[] likelihood;
    private final double[] beginning;

    /** For each candidate, its {@link #CHANCES}. */
    private final double[] chances;

    /** {@code memory} is updated. */
    FilterStep(
            long tick,
            Gait gait,
            List<TargetLikelihood> likelihoods,
            @Nullable FilterStep previous,
            Memory memory,
            boolean detailed) {
        this.tick = tick;
        targets = new String[likelihoods.size()];
        chances = new double[CHANCES * likelihoods.size()];
        int none = PRIMITIVES * likelihoods.size();
        noticed = new boolean[likelihoods.size()];
        before = new int[likelihoods.size()];
        likelihood = new double[none + 1];
        beginning = new double[none + 1];
        for (int k = 0; k < likelihoods.size(); k++) {
            TargetLikelihood candidate = likelihoods.get(k);
            before[k] = previous == null ? -1 : previous.indexOf(candidate.id, k);
            targets[k] = candidate.id;
            noticed[k] = memory.notice(candidate, tick);
            setChances(CHANCES * k, candidate, noticed[k]);
            double weight = candidate.isDoor
                    ? TO_A_DOOR
                    : candidate.appeal
                            * (candidate.inSight ? 1 : OUT_OF_SIGHT)
                            * (AGAIN + memory.novelty(candidate))
                            / (1 + candidate.range / HALF_APPEAL_DISTANCE);
            for (int primitive = 0; primitive < PRIMITIVES; primitive++) {
                likelihood[PRIMITIVES * k + primitive] = tempered(candidate.likelihood[primitive]);
                beginning[PRIMITIVES * k + primitive] =
                        primitive == TargetLikelihood.APPROACH ? weight : weight * ALREADY_THERE * candidate.reached;
            }
        }
        likelihood[none] = tempered(gait.wandering + IDLING * gait.standing);
        beginning[none] = TO_NOTHING;
        normalise(beginning);
        filtered = previous == null ? beginning.clone() : predict(previous);
        for (int state = 0; state <= none; state++) {
            filtered[state] *= likelihood[state];
        }
        normalise(filtered);
        for (int k = 0; k < likelihoods.size(); k++) {
            memory.stay(
                    likelihoods.get(k),
                    filtered[PRIMITIVES * k + TargetLikelihood.PROXIMITY]
                            + filtered[PRIMITIVES * k + TargetLikelihood.FOLLOW]);
        }
        forecast = detailed ? Forecast.of(gait, likelihoods, filtered) : List.of();
    }

    /** The eighth root: velocities that are less than 0.8 s apart are hardly independent. */
    private static double tempered(double likelihood) {
        return likelihood == 0 ? 0 : Math.sqrt(Math.sqrt(Math.sqrt(likelihood)));
    }

    static void normalise(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        double scale = 1 / sum;
        for (int k = 0; k < values.length; k++) {
            values[k] *= scale;
        }
    }

    private int indexOf(String id, int likeliest) {
        return likeliest < targets.length && targets[likeliest].equals(id)
                ? likeliest
                : ArrayUtils.indexOf(targets, id);
    }

    private void setChances(int at, TargetLikelihood candidate, boolean isNoticed) {
        boolean isErrand = candidate.isDoor || !isNoticed;
        chances[at + APPROACH_LASTS] = 1 - (isErrand ? DISTRACTED : GIVES_UP + VISIT_ENDS * candidate.reached);
        chances[at + VISIT_LASTS] = 1 - (isErrand ? DISTRACTED : VISIT_ENDS);
        chances[at + ARRIVING] = ARRIVES * candidate.reached;
        chances[at + JOINING] = ARRIVES * candidate.reached * (candidate.moves ? 1 : CIRCLES);
        chances[at + ALTERNATING] = candidate.moves ? ALTERNATES : CHANGES;
    }

    private double[] predict(FilterStep previous) {
        double[] predicted = new double[likelihood.length];
        int none = predicted.length - 1;
        predicted[none] = previous.filtered[previous.filtered.length - 1] * (1 - DISTRACTED);
        double ended = 1 - predicted[none];
        for (int k = 0; k < targets.length; k++) {
            if (before[k] >= 0) {
                int own = CHANCES * k;
                int from = PRIMITIVES * before[k];
                double approach = previous.filtered[from + TargetLikelihood.APPROACH] * chances[own + APPROACH_LASTS];
                double near = previous.filtered[from + TargetLikelihood.PROXIMITY] * chances[own + VISIT_LASTS];
                double follow = previous.filtered[from + TargetLikelihood.FOLLOW] * chances[own + VISIT_LASTS];
                ended -= approach + near + follow;
                double staying = 1 - CHANGES - chances[own + ALTERNATING];
                predicted[PRIMITIVES * k + TargetLikelihood.APPROACH] =
                        approach * (1 - chances[own + ARRIVING] - chances[own + JOINING]) + (near + follow) * CHANGES;
                predicted[PRIMITIVES * k + TargetLikelihood.PROXIMITY] =
                        approach * chances[own + ARRIVING] + near * staying + follow * chances[own + ALTERNATING];
                predicted[PRIMITIVES * k + TargetLikelihood.FOLLOW] =
                        approach * chances[own + JOINING] + near * chances[own + ALTERNATING] + follow * staying;
            }
        }
        for (int state = 0; state <= none; state++) {
            predicted[state] += ended * beginning[state];
        }
        return predicted;
    }

    /** From the likelihood of all later ticks given each state, the same for the moment before. */
    double[] backward(double[] later, FilterStep previous) {
        double afresh = 0;
        for (int state = 0; state < later.length; state++) {
            afresh += beginning[state] * likelihood[state] * later[state];
        }
        double[] earlier = new double[previous.filtered.length];
        Arrays.fill(earlier, afresh);
        int none = later.length - 1;
        earlier[earlier.length - 1] = DISTRACTED * afresh + (1 - DISTRACTED) * likelihood[none] * later[none];
        for (int k = 0; k < targets.length; k++) {
            if (before[k] >= 0) {
                int own = CHANCES * k;
                int at = PRIMITIVES * k;
                int to = PRIMITIVES * before[k];
                double approach = likelihood[at + TargetLikelihood.APPROACH] * later[at + TargetLikelihood.APPROACH];
                double near = likelihood[at + TargetLikelihood.PROXIMITY] * later[at + TargetLikelihood.PROXIMITY];
                double follow = likelihood[at + TargetLikelihood.FOLLOW] * later[at + TargetLikelihood.FOLLOW];
                double staying = 1 - CHANGES - chances[own + ALTERNATING];
                earlier[to + TargetLikelihood.APPROACH] += chances[own + APPROACH_LASTS]
                        * (approach * (1 - chances[own + ARRIVING] - chances[own + JOINING])
                                + near * chances[own + ARRIVING]
                                + follow * chances[own + JOINING]
                                - afresh);
                earlier[to + TargetLikelihood.PROXIMITY] += chances[own + VISIT_LASTS]
                        * (approach * CHANGES + near * staying + follow * chances[own + ALTERNATING] - afresh);
                earlier[to + TargetLikelihood.FOLLOW] += chances[own + VISIT_LASTS]
                        * (approach * CHANGES + near * chances[own + ALTERNATING] + follow * staying - afresh);
            }
        }
        normalise(earlier);
        return earlier;
    }
}
