package org.footfall.interest;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of one person's hidden Markov model. A state is a {@link Lure} with a primitive, and the last one is no
 * interest at all. A state lasts, turns into another primitive of the same target, or ends; what ends is shared out
 * among the states that can begin.
 */
final class Moment {
    private static final int PRIMITIVES = Lure.PRIMITIVES;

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

    final long tick;
    final Gait gait;
    final List<Lure> lures;

    /** Whether each target has been in sight lately. If not, a walk toward it shows no interest in it. */
    final boolean[] noticed;

    /** The probability of each state, given all up to this tick. */
    final double[] filtered;

    /** Each lure's index in the moment before, or -1. */
    private final int[] before;

    private final double[] likelihood;
    private final double[] beginning;

    /** {@code memory} is updated. */
    Moment(long tick, Gait gait, List<Lure> lures, @Nullable Moment previous, Memory memory) {
        this.tick = tick;
        this.gait = gait;
        this.lures = lures;
        int none = PRIMITIVES * lures.size();
        noticed = new boolean[lures.size()];
        before = new int[lures.size()];
        likelihood = new double[none + 1];
        beginning = new double[none + 1];
        for (int k = 0; k < lures.size(); k++) {
            Lure lure = lures.get(k);
            before[k] = previous == null ? -1 : previous.indexOf(lure.id, k);
            noticed[k] = memory.notice(lure, tick);
            double weight = lure.isDoor
                    ? TO_A_DOOR
                    : lure.appeal
                            * (lure.inSight ? 1 : OUT_OF_SIGHT)
                            * (AGAIN + memory.novelty(lure))
                            / (1 + lure.range / HALF_APPEAL_DISTANCE);
            for (int primitive = 0; primitive < PRIMITIVES; primitive++) {
                likelihood[PRIMITIVES * k + primitive] = tempered(lure.likelihood[primitive]);
                beginning[PRIMITIVES * k + primitive] =
                        primitive == Lure.APPROACH ? weight : weight * ALREADY_THERE * lure.reached;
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
        for (int k = 0; k < lures.size(); k++) {
            memory.stay(
                    lures.get(k), filtered[PRIMITIVES * k + Lure.PROXIMITY] + filtered[PRIMITIVES * k + Lure.FOLLOW]);
        }
    }

    /** The eighth root: velocities that are less than 0.8 s apart are hardly independent. */
    private static double tempered(double likelihood) {
        return Math.sqrt(Math.sqrt(Math.sqrt(likelihood)));
    }

    static void normalise(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        for (int k = 0; k < values.length; k++) {
            values[k] /= sum;
        }
    }

    private int indexOf(String id, int likeliest) {
        for (int step = 0; step < lures.size(); step++) {
            int k = (likeliest + step) % lures.size();
            if (lures.get(k).id.equals(id)) {
                return k;
            }
        }
        return -1;
    }

    private double ending(int k, int primitive) {
        Lure lure = lures.get(k);
        return lure.isDoor || !noticed[k]
                ? DISTRACTED
                : primitive == Lure.APPROACH ? GIVES_UP + VISIT_ENDS * lure.reached : VISIT_ENDS;
    }

    /** The chance of going from one primitive of a target to another, if the interest lasts. */
    private double turning(int k, int from, int to) {
        if (from == to) {
            return 1 - turning(k, from, (from + 1) % PRIMITIVES) - turning(k, from, (from + 2) % PRIMITIVES);
        }
        Lure lure = lures.get(k);
        if (from == Lure.APPROACH) {
            return ARRIVES * lure.reached * (to == Lure.FOLLOW && !lure.moves ? CIRCLES : 1);
        }
        return lure.moves && to != Lure.APPROACH ? ALTERNATES : CHANGES;
    }

    private double[] predict(Moment previous) {
        double[] predicted = new double[likelihood.length];
        int none = predicted.length - 1;
        predicted[none] = previous.filtered[previous.filtered.length - 1] * (1 - DISTRACTED);
        double ended = 1 - predicted[none];
        for (int k = 0; k < lures.size(); k++) {
            for (int from = 0; from < PRIMITIVES && before[k] >= 0; from++) {
                double lasting = previous.filtered[PRIMITIVES * before[k] + from] * (1 - ending(k, from));
                ended -= lasting;
                for (int to = 0; to < PRIMITIVES; to++) {
                    predicted[PRIMITIVES * k + to] += lasting * turning(k, from, to);
                }
            }
        }
        for (int state = 0; state <= none; state++) {
            predicted[state] += ended * beginning[state];
        }
        return predicted;
    }

    /** From the likelihood of all later ticks given each state, the same for the moment before. */
    double[] backward(double[] later, Moment previous) {
        double afresh = 0;
        for (int state = 0; state < later.length; state++) {
            afresh += beginning[state] * likelihood[state] * later[state];
        }
        double[] earlier = new double[previous.filtered.length];
        Arrays.fill(earlier, afresh);
        int none = later.length - 1;
        earlier[earlier.length - 1] = DISTRACTED * afresh + (1 - DISTRACTED) * likelihood[none] * later[none];
        for (int k = 0; k < lures.size(); k++) {
            for (int from = 0; from < PRIMITIVES && before[k] >= 0; from++) {
                double lasting = 0;
                for (int to = 0; to < PRIMITIVES; to++) {
                    lasting += turning(k, from, to) * likelihood[PRIMITIVES * k + to] * later[PRIMITIVES * k + to];
                }
                earlier[PRIMITIVES * before[k] + from] = ending(k, from) * afresh + (1 - ending(k, from)) * lasting;
            }
        }
        normalise(earlier);
        return earlier;
    }
}
