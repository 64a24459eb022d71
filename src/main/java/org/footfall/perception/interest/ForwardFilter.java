package org.footfall.perception.interest;

import static org.footfall.perception.interest.Trellis.APPROACH;
import static org.footfall.perception.interest.Trellis.BEGINNING;
import static org.footfall.perception.interest.Trellis.FILTERED;
import static org.footfall.perception.interest.Trellis.FOLLOW;
import static org.footfall.perception.interest.Trellis.LIKELIHOOD;
import static org.footfall.perception.interest.Trellis.PROXIMITY;
import static org.footfall.perception.interest.Trellis.WIDTH;

import java.util.List;

/** The forward algorithm for one person: it adds to their {@link Trellis} a step for each tick. */
final class ForwardFilter {
    /** Weights of what begins next, against 1 for an exhibit nearby that is in sight and not yet visited. */
    private static final double TO_A_DOOR = 0.3;

    private static final double TO_NOTHING = 0.1;
    private static final double OUT_OF_SIGHT = 0.15;
    private static final double AGAIN = 0.02;
    private static final double HALF_APPEAL_DISTANCE = 6;

    final Trellis trellis;

    private final Memory memory = new Memory();

    /** The trellis is empty. */
    ForwardFilter(Trellis trellis) {
        this.trellis = trellis;
    }

    /** Gives the step's first node. The others follow in the order of the candidates. */
    int step(int frame, long tick, List<TargetLikelihood> candidates) {
        int previous = trellis.start(Math.max(0, trellis.steps() - 1));
        int first = trellis.addStep(frame, candidates.size());
        int end = first + candidates.size();
        double weights = 0;
        double lasting = 0;
        for (int k = 0; k < candidates.size(); k++) {
            weights += observe(first + k, candidates.get(k), tick);
            lasting += predict(find(candidates.get(k).target, previous + k, previous, first), first, k);
        }
        double total = 0;
        for (int node = first; node < end; node++) {
            total += update(node, 1 / weights, 1 - lasting);
        }
        for (int node = first; node < end; node++) {
            normalise(node, 1 / total);
        }
        return first;
    }

    /** Gives the weight of beginning in any of the node's states. */
    private double observe(int node, TargetLikelihood candidate, long tick) {
        trellis.setNode(node, candidate, memory.notice(candidate, tick));
        double[] values = trellis.values;
        int at = WIDTH * node;
        values[at + LIKELIHOOD + APPROACH] = tempered(candidate.approach);
        values[at + LIKELIHOOD + PROXIMITY] = tempered(candidate.proximity);
        values[at + LIKELIHOOD + FOLLOW] = tempered(candidate.follow);
        values[at + BEGINNING] = weight(candidate);
        return values[at + BEGINNING] * (1 + 2 * trellis.transition(node).alreadyThere());
    }

    /** The eighth root: velocities that are less than 0.8 s apart are hardly independent. */
    private static double tempered(double likelihood) {
        return likelihood == 0 ? 0 : Math.sqrt(Math.sqrt(Math.sqrt(likelihood)));
    }

    private double weight(TargetLikelihood candidate) {
        if (candidate.target == Targets.NONE) {
            return TO_NOTHING;
        }
        return candidate.isDoor
                ? TO_A_DOOR
                : candidate.appeal
                        * (candidate.inSight ? 1 : OUT_OF_SIGHT)
                        * (AGAIN + memory.novelty(candidate.target))
                        * HALF_APPEAL_DISTANCE
                        / (HALF_APPEAL_DISTANCE + candidate.range);
    }

    /** The node of a target among some, or {@link Trellis#ABSENT}. Most keep their place from step to step. */
    private int find(long target, int likeliest, int from, int to) {
        if (likeliest < to && trellis.targets[likeliest] == target) {
            return likeliest;
        }
        for (int node = from; node < to; node++) {
            if (trellis.targets[node] == target) {
                return node;
            }
        }
        return Trellis.ABSENT;
    }

    /** Carries what lasts of a node of the step before to a place in this step, and gives its sum. */
    private double predict(int before, int first, int place) {
        double[] values = trellis.values;
        Transition chances = trellis.transition(first + place);
        double approach = 0;
        double near = 0;
        double follow = 0;
        if (before != Trellis.ABSENT) {
            trellis.successors[before] = place;
            approach = values[WIDTH * before + FILTERED + APPROACH] * chances.approachLasts();
            near = values[WIDTH * before + FILTERED + PROXIMITY] * chances.visitLasts();
            follow = values[WIDTH * before + FILTERED + FOLLOW] * chances.visitLasts();
        }
        int at = WIDTH * (first + place) + FILTERED;
        values[at + APPROACH] = approach * chances.approaching() + (near + follow) * Transition.CHANGES;
        values[at + PROXIMITY] =
                approach * chances.arriving() + near * chances.staying() + follow * chances.alternating();
        values[at + FOLLOW] = approach * chances.joining() + near * chances.alternating() + follow * chances.staying();
        return approach + near + follow;
    }

    /** Adds the node's share of what has ended, weighs its states by their likelihoods, and gives their sum. */
    private double update(int node, double perWeight, double ended) {
        double[] values = trellis.values;
        int at = WIDTH * node;
        values[at + BEGINNING] *= perWeight;
        double approach = ended * values[at + BEGINNING];
        double visit = approach * trellis.transition(node).alreadyThere();
        return weigh(values, at + APPROACH, approach)
                + weigh(values, at + PROXIMITY, visit)
                + weigh(values, at + FOLLOW, visit);
    }

    private static double weigh(double[] values, int state, double begun) {
        values[state + FILTERED] = (values[state + FILTERED] + begun) * values[state + LIKELIHOOD];
        return values[state + FILTERED];
    }

    private void normalise(int node, double scale) {
        double[] values = trellis.values;
        int at = WIDTH * node;
        for (int k = FILTERED; k < BEGINNING; k++) {
            values[at + k] *= scale;
        }
        memory.stay(trellis.targets[node], values[at + FILTERED + PROXIMITY] + values[at + FILTERED + FOLLOW]);
    }
}
